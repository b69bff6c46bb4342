// The list of lessons, or the one that the address names.
import { Icon } from "../shared/pixels";
import { fragment, view } from "../shared/view";
import { wakePython } from "../workshop/python/client";
import { course, fetchCourse, type Lesson } from "./course";
import { LessonPage } from "./lesson";
import { isBegun, isDone } from "./progress";

export function View() {
    const lessons = course.value;
    // Leaving ends any chat, so that the next person does not find it.
    if (view.value !== "lessons") return null;
    if (lessons === "fetching") return <p class="opening">Opening…</p>;
    if (lessons === "failed")
        return (
            <section class="card reading" role="alert">
                <p>The lessons could not be fetched, or their file is damaged. Your work is safe.</p>
                <p>Check the connection. If this goes on, the site needs to be copied to its web space again.</p>
                <button class="yellow" onClick={() => void fetchCourse()}>
                    Try again
                </button>
            </section>
        );
    const [, place] = fragment.value.split("/");
    const number = Number(place);
    const lesson = lessons[number - 1];
    if (!lesson) return <List lessons={lessons} isLost={Boolean(place)} />;
    return <LessonPage key={lesson.name} lesson={lesson} number={number} next={lessons[number]} />;
}

function List({ lessons, isLost }: { lessons: Lesson[]; isLost: boolean }) {
    return (
        <>
            <div class="bench">
                <h2>Lessons</h2>
                <p class="tally">
                    <Icon name="star" /> {lessons.filter(isDone).length} of {lessons.length}
                </p>
                <a href="teachers/index.html">The teacher's pack</a>
            </div>
            {isLost && <p class="finding warning">There is no lesson at that address. Choose one of these.</p>}
            <ol class="course">
                {lessons.map((lesson, index) => (
                    <li key={lesson.name}>
                        <a class={isDone(lesson) ? "card done" : "card"} href={`#lessons/${index + 1}`}>
                            <span class="ordinal">{index + 1}</span>
                            <h3>{lesson.title}</h3>
                            <p>{lesson.aim}</p>
                            <b class="state">
                                {isDone(lesson) && <Icon name="star" />}
                                {isDone(lesson) ? "Done" : isBegun(lesson) ? "Carry on" : "Start"}
                            </b>
                        </a>
                    </li>
                ))}
            </ol>
        </>
    );
}

void fetchCourse();
wakePython();

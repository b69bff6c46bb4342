// One lesson: something to learn, a task beside the Workshop's own desk, and perhaps some questions.
import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { ask, attempt } from "../shared/messages";
import { Icon } from "../shared/pixels";
import { show } from "../shared/view";
import { CharacterWriting } from "../workshop/character/kind";
import { Draft } from "../workshop/draft";
import { openNew } from "../workshop/drafts";
import { progress } from "../workshop/python/client";
import { Tabs } from "../workshop/tabs";
import { Waking } from "../workshop/talk-card";
import { Pairing } from "../workshop/watch";
import type { Lesson } from "./course";
import { hasPassed, isBegun, isDone, startAgain, workFor } from "./progress";
import { Prose } from "./prose";
import { Quiz } from "./quiz";
import { Task } from "./task";

type Step = "learn" | "task" | "questions";

export function LessonPage({ lesson, number, next }: { lesson: Lesson; number: number; next?: Lesson }) {
    const work = workFor(lesson);
    const step = useSignal<Step>(isBegun(lesson) ? "task" : "learn");
    const attempts = useSignal(0);
    const heading = useRef<HTMLHeadingElement>(null);
    const steps: [Step, string][] = [
        ["learn", "Learn"],
        ["task", "Task"],
    ];
    if (lesson.questions.length) steps.push(["questions", "Questions"]);

    // The button that was pressed goes, so the keyboard carries on from the top.
    const goTo = (to: Step) => {
        step.value = to;
        heading.current?.focus();
    };
    useEffect(() => {
        heading.current?.focus();
        attempt(() => work.check());
    }, []);
    const restart = async () => {
        const text = "You lose this lesson's star, and your work goes back to how it began. Undo brings the work back.";
        if (!(await ask({ title: "Start this lesson again?", text, yes: "Start again", no: "Keep going" }))) return;
        attempts.value++;
        await startAgain(lesson);
    };
    const copy = () => {
        openNew(work.kept, true);
        show("workshop");
    };
    const onward = isDone(lesson) ? (
        <button class="green" onClick={() => show(next ? `lessons/${number + 1}` : "lessons")}>
            {next ? `Next: ${next.title}` : "See your stars"} <Icon name="right" />
        </button>
    ) : (
        <button class="green" onClick={() => goTo(hasPassed(lesson) ? "questions" : "task")}>
            {hasPassed(lesson) ? "On to the questions" : "On to the task"} <Icon name="right" />
        </button>
    );

    return (
        <>
            <div class="bench">
                <h2 ref={heading} tabIndex={-1}>
                    {number}. {lesson.title}
                    {isDone(lesson) && (
                        <span class="tally" role="img" aria-label="Done">
                            <Icon name="star" />
                        </span>
                    )}
                </h2>
                <Tabs label="Steps" chosen={step} tabs={steps} />
                <button onClick={() => attempt(restart)}>Start again</button>
                <button onClick={() => attempt(copy)}>Copy to the Workshop</button>
            </div>
            {step.value === "learn" && (
                <section class="card reading" aria-label="Learn">
                    <h3>{lesson.aim}</h3>
                    <Prose of={lesson.learn} />
                    <button class="green" onClick={() => goTo("task")}>
                        On to the task <Icon name="right" />
                    </button>
                </section>
            )}
            {step.value === "task" && (
                <div class="lesson-desks" key={attempts.value}>
                    <Task lesson={lesson} work={work} onward={onward} />
                    <div class={`desk ${work.kind.name}`}>
                        {lesson.partner ? (
                            <PairDesk work={work} text={lesson.partner} />
                        ) : (
                            <work.kind.Desk draft={work} />
                        )}
                    </div>
                </div>
            )}
            {step.value === "questions" && <Quiz key={attempts.value} lesson={lesson} onward={onward} />}
        </>
    );
}

function PairDesk({ work, text }: { work: Draft; text: string }) {
    const partner = useMemo(() => new Draft("partner", { text }, false), [text]);
    return (
        <>
            <CharacterWriting draft={work} />
            <section class="card talk" aria-label="Try it">
                {progress.value.stage === "ready" ? (
                    <Pairing draft={work} partner={partner} />
                ) : (
                    <Waking name={partner.name.value} />
                )}
            </section>
        </>
    );
}

// Questions with answers to choose from. A wrong one is explained, and the pupil chooses again.
import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { Icon } from "../shared/pixels";
import type { Lesson, Question } from "./course";
import { hasAnswered, isDone, noteAnswered } from "./progress";
import { Words } from "./prose";

export function Quiz({ lesson, onward }: { lesson: Lesson; onward: VNode }) {
    return (
        <section class="card reading" aria-label="Questions">
            {lesson.questions.map((question, index) => (
                <Asked key={index} lesson={lesson} question={question} />
            ))}
            <div role="status">
                {isDone(lesson) && (
                    <p class="cheer">
                        <Icon name="star" /> That is the whole lesson done!
                    </p>
                )}
            </div>
            {lesson.questions.every((question) => hasAnswered(lesson, question)) && onward}
        </section>
    );
}

function Asked({ lesson, question }: { lesson: Lesson; question: Question }) {
    const chosen = useSignal(question.choices.find(({ isRight }) => isRight && hasAnswered(lesson, question)));
    const colour = chosen.value?.isRight ? "green" : "yellow";
    return (
        <fieldset class="question">
            <legend>
                <Words of={question.ask} />
            </legend>
            {question.choices.map((choice) => (
                <button
                    key={choice.text}
                    class={choice === chosen.value ? colour : ""}
                    aria-pressed={choice === chosen.value}
                    onClick={() => {
                        chosen.value = choice;
                        if (choice.isRight) noteAnswered(lesson, question);
                    }}
                >
                    <span>
                        <Words of={choice.label} />
                    </span>
                </button>
            ))}
            <p role="status">
                {chosen.value && (
                    <>
                        <b>{chosen.value.isRight ? "Yes!" : "Not quite."}</b> <Words of={chosen.value.why} />
                    </>
                )}
            </p>
        </fieldset>
    );
}

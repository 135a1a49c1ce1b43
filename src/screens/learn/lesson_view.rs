//! One lesson: its words and diagram, and its exercises.

use leptos::prelude::*;

use super::machine::{LessonAction, LessonRun};
use crate::components::board::view::Board;
use crate::components::board_layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::card::{Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::use_screen;
use crate::components::icons;
use crate::components::text::Text;
use crate::components::tools::{analyse_chip, exercise_tool};
use crate::model::action::Action;
use crate::model::context::Context;
use crate::model::exercise::Help;
use crate::model::lesson::Lesson;
use crate::model::route::Route;
use crate::text::{key, t};

fn words(part: &'static str) -> ReadSignal<String> {
    use_screen().select(move |run: &LessonRun, _| run.lesson.words(part))
}

#[component]
pub(crate) fn LessonScreen() -> impl IntoView {
    let screen = use_screen::<LessonRun>();
    let is_reading = screen.select(|run, _| run.is_reading);
    let (title, place) = (words("title"), screen.select(|run, _| place(run)));
    let bar = move || {
        view! {
            <Paragraph class="who" text=title />
            <Paragraph class="tally" text=place />
        }
    };
    view! {
        <div class="lesson">
            <Show when=move || is_reading.get()>
                <Reading />
            </Show>
            <BoardLayout
                class="coached"
                title
                bar
                tools=screen.select(tools)
                chips=screen.select(|_, _| vec![analyse_chip()])
            >
                <Buttons class="segments" label=t!("guide-label") controls=screen.select(|run, _| guides(run)) />
                <div class="card recap">
                    <Paragraph text=words("text") />
                </div>
            </BoardLayout>
        </div>
    }
}

#[component]
fn Reading() -> impl IntoView {
    let caption = words("diagram");
    let begin = Control::button(key!("button-try-it"), LessonAction::Read(false)).primary();
    view! {
        <div class="card reading">
            <Heading text=words("title") />
            <Paragraph text=words("text") />
            <Board model=use_screen().select(|run: &LessonRun, _| run.lesson.diagram()) caption />
            <p class="caption" aria-hidden="true">
                <Text text=caption />
            </p>
            <Buttons class="chips" controls=vec![begin] />
        </div>
    }
}

fn place(run: &LessonRun) -> String {
    let total = run.lesson.length();
    if total > 1 { t!("learn-step", step = run.step + 1, total = total) } else { String::new() }
}

fn tools(run: &LessonRun, cx: &Context) -> Vec<Control> {
    let is_solved = run.exercise.is_solved();
    let next_step = match (run.is_at_last_step(), run.lesson.next()) {
        (false, _) if is_solved => Control::button(key!("button-next-exercise"), LessonAction::NextExercise),
        (false, _) => Control::button(key!("button-skip"), LessonAction::NextExercise),
        (true, Some(next)) if is_solved => {
            Control::button(key!("button-next-lesson"), Action::Go(Route::Lesson(next)))
        }
        (true, _) => Control::button(key!("button-all-lessons"), Action::Go(Route::Learn)),
    };
    vec![
        next_step.class(if is_solved { "primary" } else { "wide" }),
        exercise_tool(&run.exercise, cx),
        Control::button(key!("button-read-lesson"), LessonAction::Read(!run.is_reading))
            .icon(icons::LEARN)
            .toggled(run.is_reading),
    ]
}

/// Beat Perfect starts again with whichever of these is pressed.
fn guides(run: &LessonRun) -> Vec<Control> {
    let guides = [
        (key!("guide-moves"), Help::Move),
        (key!("guide-ideas"), Help::Idea),
        (key!("guide-none"), Help::None),
    ];
    let button = |(label, help)| {
        Control::button(label, LessonAction::Guide(help)).toggled(run.exercise.guidance() == help)
    };
    if run.lesson == Lesson::BEAT_PERFECT { guides.map(button).into() } else { Vec::new() }
}

//! One lesson: its words and diagram, and its exercises.

use leptos::prelude::*;

use crate::browser::Handle;
use crate::components::board::Board;
use crate::components::boxed::Boxed;
use crate::components::controls::{Buttons, Item, Paragraph, When, html, icons};
use crate::components::table::{Table, analyse_chip, exercise_tool, sender};
use crate::state::action::Action;
use crate::state::app::{App, Screen};
use crate::state::exercise::Help;
use crate::state::learn::{Lesson, LessonRun};
use crate::state::route::Route;
use crate::text::{escape, key, t};

fn run(app: &App) -> Option<&LessonRun> {
    if let Screen::Lesson(run) = &app.screen { Some(run) } else { None }
}

#[component]
pub(crate) fn LessonScreen(app: Handle) -> impl IntoView {
    let lesson = app.read(|app| run(app).map_or(Lesson::ALL[0], |run| run.lesson));
    // These may arrive after the screen has opened.
    let words = move |part| app.select(move |_| lesson.words(part));
    let bar = view! {
        <Paragraph class="who" text=words("title") />
        <Paragraph class="tally" text=app.select(|app| run(app).map_or(String::new(), place)) />
    };
    let begin = |_: &App| vec![Item::button(key!("button-try-it"), Action::ReadLesson(false)).primary()];
    view! {
        <div class="lesson">
            <When when=app.select(|app| run(app).is_some_and(|run| run.is_reading))>
                <div class="card reading">
                    <h1 tabindex="-1" inner_html=escape(&lesson.words("title"))></h1>
                    <p inner_html=html(words("text"))></p>
                    <Board model=app.select(move |_| lesson.diagram()) caption=words("diagram") />
                    <p class="caption" aria-hidden="true" inner_html=html(words("diagram"))></p>
                    <Buttons class="chips" items=app.select(begin) on_press=sender(app) />
                </div>
            </When>
            <Table app class="coached" title=words("title") bar=bar.boxed() tools chips>
                <Buttons
                    class="segments"
                    label=t!("guide-label")
                    items=app.select(guides)
                    on_press=sender(app)
                />
                <div class="card recap">
                    <p inner_html=html(words("text"))></p>
                </div>
            </Table>
        </div>
    }
}

fn place(run: &LessonRun) -> String {
    let total = run.lesson.length();
    if total > 1 { t!("learn-step", step = run.step + 1, total = total) } else { String::new() }
}

fn tools(app: &App) -> Vec<Item> {
    let Some(run) = run(app) else { return Vec::new() };
    let is_solved = run.exercise.is_solved();
    let next_step = match (run.is_at_last_step(), run.lesson.next()) {
        (false, _) => Item::button(
            if is_solved { key!("button-next-exercise") } else { key!("button-skip") },
            Action::Continue,
        ),
        (true, Some(next)) if is_solved => {
            Item::button(key!("button-next-lesson"), Action::Go(Route::Lesson(next)))
        }
        (true, _) => Item::button(key!("button-all-lessons"), Action::Go(Route::Learn)),
    };
    vec![
        next_step.class(if is_solved { "primary" } else { "wide" }),
        exercise_tool(app, &run.exercise),
        Item::button(key!("button-read-lesson"), Action::ReadLesson(!run.is_reading))
            .icon(icons::LEARN)
            .toggled(run.is_reading),
    ]
}

fn chips(_: &App) -> Vec<Item> {
    vec![analyse_chip()]
}

/// Beat Perfect starts again with whichever of these is pressed.
fn guides(app: &App) -> Vec<Item> {
    let Some(run) = run(app).filter(|run| run.lesson == Lesson::BEAT_PERFECT) else { return Vec::new() };
    let guides = [
        (key!("guide-moves"), Help::Move),
        (key!("guide-ideas"), Help::Idea),
        (key!("guide-none"), Help::None),
    ];
    guides
        .map(|(label, help)| {
            Item::button(label, Action::Guide(help)).toggled(run.exercise.guidance() == help)
        })
        .into()
}

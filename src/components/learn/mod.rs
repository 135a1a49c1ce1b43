//! Learn: the course, and how far the player has come.

mod lesson;

use leptos::prelude::*;

pub(super) use self::lesson::LessonScreen;
use super::controls::{Buttons, Heading, Item, Paragraph, icons};
use super::notices::Notices;
use super::table::sender;
use crate::browser::Handle;
use crate::state::app::App;
use crate::state::learn::Lesson;
use crate::state::puzzles::{Source, daily};
use crate::state::route::Route;
use crate::text::{key, t};

#[component]
pub(super) fn LearnScreen(app: Handle) -> impl IntoView {
    view! {
        <section class="page learn">
            <Heading text=app.words(key!("tab-learn")) />
            <Notices app />
            <Paragraph class="lead" text=app.select(progress) />
            <Buttons class="list lessons" items=app.select(lessons) on_press=sender(app) />
        </section>
    }
}

pub(super) fn progress(app: &App) -> String {
    let done = Lesson::ALL.iter().filter(|lesson| lesson.is_done(&app.cx.profile.facts)).count();
    t!("learn-progress", done = done, total = Lesson::ALL.len())
}

fn lessons(app: &App) -> Vec<Item> {
    let facts = &app.cx.profile.facts;
    let next = Lesson::first_undone(facts);
    let item = |(lesson, id): (Lesson, u64)| {
        let item = Item::link(id, lesson.words("title"), Route::Lesson(lesson));
        match (lesson.progress(facts), Some(lesson) == next) {
            _ if lesson.is_done(facts) => item.icon(icons::DONE).class("done").detail(t!("learn-done")),
            (0, true) => item.class("next").detail(t!("learn-next")),
            (0, false) => item,
            (solved, is_next) => item.class(if is_next { "next" } else { "" }).detail(t!(
                "learn-step",
                step = solved,
                total = lesson.length()
            )),
        }
    };
    Lesson::ALL.into_iter().zip(0..).map(item).collect()
}

/// Today's puzzle and the next lesson, for where Play has room to offer them.
pub(super) fn invitations(app: &App) -> Vec<Item> {
    let facts = &app.cx.profile.facts;
    let is_solved = daily::is_solved(facts, app.cx.clock.today());
    let puzzle = Item::link(0, t!("invite-daily"), Route::Puzzles(Source::Daily)).icon(icons::PUZZLES);
    let lesson = Lesson::first_undone(facts).map(|lesson| {
        Item::link(1, t!("link-lesson", title = lesson.words("title")), Route::Lesson(lesson))
            .icon(icons::LEARN)
    });
    [puzzle.detail(if is_solved { t!("learn-done") } else { String::new() })]
        .into_iter()
        .chain(lesson)
        .collect()
}

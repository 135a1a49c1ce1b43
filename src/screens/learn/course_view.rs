//! The course, and how far the player has come.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::{Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::components::icons;
use crate::components::notices::Notices;
use crate::components::progress::course_progress;
use crate::model::context::Context;
use crate::model::lesson::Lesson;
use crate::model::route::Route;
use crate::text::t;

#[component]
pub(crate) fn CourseScreen() -> impl IntoView {
    let app = use_app();
    view! {
        <section class="page learn">
            <Heading text=t!("tab-learn") />
            <Notices />
            <Paragraph class="lead" text=app.select(course_progress) />
            <Buttons class="list lessons" controls=app.select(lessons) />
        </section>
    }
}

fn lessons(cx: &Context) -> Vec<Control> {
    let facts = &cx.profile.facts;
    let next = Lesson::first_undone(facts);
    let link = |lesson: Lesson| {
        let is_next = Some(lesson) == next;
        let link = Control::link(lesson.name, lesson.words("title"), Route::Lesson(lesson))
            .class_if("next", is_next);
        match lesson.progress(facts) {
            _ if lesson.is_done(facts) => link.icon(icons::DONE).class("done").detail(t!("learn-done")),
            0 => link.detail(is_next.then(|| t!("learn-next"))),
            solved => link.detail(t!("learn-solved", solved = solved, total = lesson.length())),
        }
    };
    Lesson::ALL.map(link).into()
}

//! The course, and how far the player has come.

use leptos::prelude::*;

use crate::components::buttons::Buttons;
use crate::components::card::{Card, Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::use_app;
use crate::components::icons;
use crate::components::notices::Notices;
use crate::components::progress::{course_progress, opening_progress};
use crate::model::context::Context;
use crate::model::course::Chapter;
use crate::model::lesson::Lesson;
use crate::model::route::Route;
use crate::text::t;

#[component]
pub(crate) fn CourseScreen() -> impl IntoView {
    let app = use_app();
    let chapter = move |chapter: Chapter| {
        view! {
            <Card title=chapter.title()>
                <Buttons class="list lessons" controls=app.select(move |cx| lessons(chapter, cx)) />
            </Card>
        }
    };
    view! {
        <section class="page learn">
            <Heading text=t!("tab-learn") />
            <Notices />
            <Paragraph class="lead" text=app.select(course_progress) />
            {Chapter::ALL.map(chapter)}
        </section>
    }
}

fn lessons(chapter: Chapter, cx: &Context) -> Vec<Control> {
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
    let mut links: Vec<Control> = chapter.lessons().iter().copied().map(link).collect();
    if chapter == Chapter::Opening {
        let openings = Control::link("openings", t!("openings-title"), Route::Openings).icon(icons::LEARN);
        links.insert(links.len() - 1, openings.class("trainer").detail(opening_progress(cx)));
    }
    links
}

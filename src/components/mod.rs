//! The page. Components draw the app and send it actions; they hold no rules.

mod analysis;
mod board;
mod boxed;
mod controls;
mod help;
mod learn;
mod move_list;
mod navigation;
mod notices;
mod play;
mod puzzles;
mod record;
mod review;
mod settings;
mod table;

use leptos::prelude::*;

use self::analysis::AnalyseScreen;
use self::controls::html;
use self::help::HelpScreen;
use self::learn::{LearnScreen, LessonScreen};
use self::navigation::Navigation;
use self::play::PlayScreen;
use self::puzzles::PuzzlesScreen;
use self::record::RecordScreen;
use self::review::ReviewScreen;
use self::settings::SettingsSheet;
use crate::browser::Handle;
use crate::components::boxed::{Boxed, BoxedView, dynamic};
use crate::state::app::Screen;
use crate::text;

/// Everything that is hydrated.
#[component]
pub fn App(game: Handle) -> impl IntoView {
    let app = game;
    // A screen is built afresh when this changes, so its fixed words need no signals.
    let identity = app.select(|app| {
        let lesson = if let Screen::Lesson(run) = &app.screen { run.lesson.name } else { "" };
        format!("{} {lesson} {}", app.screen.name(), text::language().code)
    });
    let screen = move || {
        drop(identity.read());
        let build: fn(Handle) -> BoxedView = app.read(|app| -> fn(Handle) -> BoxedView {
            match app.screen {
                Screen::Play => |app| view! { <PlayScreen app /> }.boxed(),
                Screen::Review(_) => |app| view! { <ReviewScreen app /> }.boxed(),
                Screen::Puzzles(_) => |app| view! { <PuzzlesScreen app /> }.boxed(),
                Screen::Learn => |app| view! { <LearnScreen app /> }.boxed(),
                Screen::Lesson(_) => |app| view! { <LessonScreen app /> }.boxed(),
                Screen::Analyse => |app| view! { <AnalyseScreen app /> }.boxed(),
                Screen::Record { .. } => |app| view! { <RecordScreen app /> }.boxed(),
                Screen::Help => |_| ().boxed(),
            }
        });
        vec![build(app)]
    };
    view! {
        <main
            data-screen=app.select(|app| if app.is_loaded { app.screen.name() } else { "loading" }.to_owned())
        >
            {dynamic(Box::new(screen))}
            <HelpScreen app />
        </main>
        <Navigation app />
        <SettingsSheet app />
        <p
            class="unseen"
            role="log"
            aria-atomic="true"
            aria-live="polite"
            data-testid="announcer"
            inner_html=html(app.select(|app| app.speech.clone()))
        ></p>
    }
}

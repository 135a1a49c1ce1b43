//! One lesson: its words and diagram, and its exercises.

use leptos::prelude::*;

use super::machine::{LessonAction, LessonRun};
use super::pictures::diagram;
use crate::components::board::view::Board;
use crate::components::board_layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::card::{Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{use_app, use_screen};
use crate::components::icons;
use crate::components::text::Text;
use crate::components::tools::{analyse_chip, exercise_tool};
use crate::machine::action::Action;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::training::exercise::Help;
use crate::model::training::lesson::Lesson;
use crate::platform::focus::scroll_to_top;
use crate::text::{key, t};

fn words(part: &'static str) -> ReadSignal<String> {
    use_screen().select(move |run: &LessonRun, _| run.lesson.words(part))
}

#[component]
pub(crate) fn LessonScreen() -> impl IntoView {
    let screen = use_screen::<LessonRun>();
    let is_reading = screen.select(|run, _| run.is_reading);
    view! {
        <div class="lesson">
            <Show when=move || is_reading.get()>
                <Reading />
            </Show>
            <BoardLayout
                class="coached"
                title=words("title")
                bar=LessonBar
                tools=screen.select(tools)
                chips=screen.select(|run, _| chips(run))
            >
                <Buttons class="segments steps" label=t!("learn-exercises") controls=screen.select(steps) />
                <Paragraph class="caption" text=screen.select(cost_of_skipping) />
                <div class="card recap">
                    <Paragraph text=words("text") />
                </div>
            </BoardLayout>
        </div>
    }
}

/// How far the lesson has come, or in Beat Perfect how much help there is.
#[component]
fn LessonBar() -> impl IntoView {
    let screen = use_screen::<LessonRun>();
    let solved = screen.select(|run, state| run.lesson.progress(&state.profile.facts));
    let total = screen.select(|run, _| run.lesson.length());
    view! {
        <Show when=move || 1 < total.get()>
            <progress value=solved max=total aria-hidden="true"></progress>
            <Paragraph class="tally" text=move || t!("learn-solved", solved = solved.get(), total = total.get()) />
        </Show>
        <Buttons class="segments" label=t!("guide-label") controls=screen.select(|run, _| guides(run)) />
    }
}

#[component]
fn Reading() -> impl IntoView {
    // It opens above the board, where a scrolled page would not show it.
    Effect::new(scroll_to_top);
    let caption = words("diagram");
    let is_pictured = use_screen().select(|run: &LessonRun, _| run.lesson.is_told_in_pictures());
    let app = use_app();
    // A child taps where the picture points.
    let begin_by_picture = move |_| {
        if is_pictured.get_untracked() {
            app.send(LessonAction::Read(false));
        }
    };
    let begin = Control::button(key!("button-try-it"), LessonAction::Read(false)).primary();
    view! {
        <div class="card reading" class:in-pictures=is_pictured>
            <Heading text=words("title") />
            <Paragraph text=words("text") />
            <Board model=use_screen().select(|run: &LessonRun, _| diagram(run.lesson)) caption on:click=begin_by_picture />
            <p class="caption" aria-hidden="true">
                <Text text=caption />
            </p>
            <Buttons class="chips" controls=vec![begin] />
        </div>
    }
}

/// A way to each exercise, with a tick on those that are solved.
fn steps(run: &LessonRun, state: &AppState) -> Vec<Control> {
    let button = |step: usize| {
        let (number, is_solved) = (step + 1, run.lesson.has_solved(step, &state.profile.facts));
        let action = if step == run.step { LessonAction::Read(false) } else { LessonAction::Begin(step) };
        Control::new(step as u64, number.to_string(), action)
            .detail(is_solved.then(|| "✓".to_owned()))
            .name(if is_solved {
                t!("learn-exercise-solved", number = number)
            } else {
                t!("learn-exercise", number = number)
            })
            .current_if(step == run.step)
    };
    if run.lesson.length() > 1 { (0..run.lesson.length()).map(button).collect() } else { Vec::new() }
}

fn cost_of_skipping(run: &LessonRun, state: &AppState) -> String {
    let facts = &state.profile.facts;
    let may_skip = !run.lesson.has_solved(run.step, facts) && run.step_ahead(facts).is_some();
    let warns = may_skip && !run.lesson.is_told_in_pictures();
    if warns || run.first_skipped(facts).is_some() { t!("learn-skip-cost") } else { String::new() }
}

fn chips(run: &LessonRun) -> Vec<Control> {
    let again = Control::button(key!("button-start-again"), LessonAction::Begin(run.step));
    let analyse = (!run.lesson.is_told_in_pictures()).then(analyse_chip);
    analyse.into_iter().chain((!run.exercise.is_at_start()).then_some(again)).collect()
}

fn tools(run: &LessonRun, state: &AppState) -> Vec<Control> {
    let (facts, is_solved) = (&state.profile.facts, run.exercise.is_solved());
    let next_step = match (run.step_ahead(facts), run.first_skipped(facts), run.lesson.next()) {
        (Some(step), ..) if is_solved => {
            Control::button(key!("button-next-exercise"), LessonAction::Begin(step))
        }
        (Some(step), ..) => Control::button(key!("button-skip"), LessonAction::Begin(step)),
        (None, Some(step), _) => Control::button(key!("button-do-the-rest"), LessonAction::Begin(step)),
        (None, None, Some(next)) if is_solved => {
            Control::button(key!("button-next-lesson"), Action::Go(Route::Lesson(next)))
        }
        (None, None, _) => Control::button(key!("button-all-lessons"), Action::Go(Route::Learn)),
    };
    vec![
        next_step.class(if is_solved { "primary" } else { "wide" }),
        exercise_tool(&run.exercise, state),
        Control::button(key!("button-read-lesson"), LessonAction::Read(!run.is_reading))
            .icon(icons::LEARN)
            .toggled(run.is_reading),
    ]
}

/// How much help Beat Perfect gives.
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

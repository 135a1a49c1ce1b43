//! One lesson: its words and diagram, and its exercises.

use leptos::prelude::*;

use super::machine::{LessonAction, LessonRun};
use super::pictures::diagram;
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::board::view::Board;
use crate::components::buttons::Buttons;
use crate::components::card::{Heading, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::icons;
use crate::components::tools::{analyse_chip, exercise_tool};
use crate::machine::action::Action;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::training::exercise::Help;
use crate::model::training::lesson::Lesson;
use crate::platform::scroll::scroll_to_top;
use crate::text::{key, t};

#[derive(PartialEq)]
pub(crate) struct LessonView {
    lesson: Lesson,
    is_reading: bool,
    page: usize,
    /// The buttons under the text.
    turns: Vec<Control<LessonAction>>,
    solved: usize,
    guides: Vec<Control<LessonAction>>,
    controls: BoardControls<LessonAction>,
    steps: Vec<Control<LessonAction>>,
    cost_of_skipping: String,
}

impl ViewModel for LessonView {
    type Screen = LessonRun;

    fn of(run: &LessonRun, state: &AppState) -> Self {
        Self {
            lesson: run.lesson,
            is_reading: run.is_reading,
            page: run.page,
            turns: turns(run),
            solved: run.lesson.progress(&state.profile.facts),
            guides: guides(run),
            controls: BoardControls::new(tools(run, state), chips(run), &state.board_view),
            steps: steps(run, state),
            cost_of_skipping: cost_of_skipping(run, state),
        }
    }
}

#[component]
pub(crate) fn LessonScreen(screen: ScreenHandle<LessonView, LessonAction>) -> impl IntoView {
    let (lesson, is_reading) = (screen.select(|view| view.lesson), screen.select(|view| view.is_reading));
    view! {
        <div class="lesson">
            <Show when=move || is_reading.get()>
                <Reading screen lesson />
            </Show>
            <BoardLayout
                class="coached"
                title=move || lesson.get().words("title")
                bar=move || view! { <LessonBar screen /> }
                controls=screen.part(|view| view.controls.clone())
            >
                <Buttons class="segments steps" label=t!("learn-exercises") controls=screen.controls(|view| &view.steps) />
                <Paragraph class="caption" text=screen.select(|view| view.cost_of_skipping.clone()) />
                <Show when=move || lesson.get().pages() == 1>
                    <div class="card recap">
                        <Paragraph text=move || lesson.get().words("text") />
                    </div>
                </Show>
            </BoardLayout>
        </div>
    }
}

/// How far the lesson has come, or in Beat Perfect how much help there is.
#[component]
fn LessonBar(screen: ScreenHandle<LessonView, LessonAction>) -> impl IntoView {
    let (solved, total) = (screen.select(|view| view.solved), screen.select(|view| view.lesson.length()));
    view! {
        <Show when=move || 1 < total.get()>
            <progress value=solved max=total aria-hidden="true"></progress>
            <Paragraph class="count" text=move || t!("learn-solved", solved = solved.get(), total = total.get()) />
        </Show>
        <Buttons class="segments" label=t!("guide-label") controls=screen.controls(|view| &view.guides) />
    }
}

#[component]
fn Reading(screen: ScreenHandle<LessonView, LessonAction>, lesson: Memo<Lesson>) -> impl IntoView {
    // The text opens above the board, where a scrolled page would not show it.
    Effect::new(scroll_to_top);
    let page = screen.select(|view| view.page);
    let text = Memo::new(move |_| lesson.get().page_text(page.get()));
    let page_number = move || t!("learn-page", number = page.get() + 1, total = lesson.get().pages());
    let caption = Memo::new(move |_| lesson.get().diagram_text().unwrap_or_else(page_number));
    let is_pictured = Memo::new(move |_| lesson.get().is_told_in_pictures());
    // A child will tap where the picture points, so a tap on it starts the exercise.
    let begin_by_picture = move |_| {
        if is_pictured.get_untracked() {
            screen.send(LessonAction::Read(false));
        }
    };
    view! {
        <div class="card reading" class:in-pictures=is_pictured class:paged=move || 1 < lesson.get().pages()>
            <Heading text=move || lesson.get().words("title") />
            <Paragraph text />
            <Board model=Memo::new(move |_| diagram(lesson.get(), page.get())) on:click=begin_by_picture />
            <Paragraph class="caption" text=caption />
            <Buttons class="chips" controls=screen.controls(|view| &view.turns) />
        </div>
    }
}

/// The button that leads on keeps its place and the focus from page to page.
fn turns(run: &LessonRun) -> Vec<Control<LessonAction>> {
    let back = Control::button(key!("button-back"), LessonAction::Turn(run.page.saturating_sub(1)))
        .ready_if(run.page > 0);
    let on = if run.page + 1 < run.lesson.pages() {
        Control::new("on", t!("button-forward"), LessonAction::Turn(run.page + 1))
    } else {
        Control::new("on", t!("button-try-it"), LessonAction::Read(false))
    };
    (run.lesson.pages() > 1).then_some(back).into_iter().chain([on.primary()]).collect()
}

/// A button for each exercise, with a tick on those that are solved.
fn steps(run: &LessonRun, state: &AppState) -> Vec<Control<LessonAction>> {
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

fn chips(run: &LessonRun) -> Vec<Control<LessonAction>> {
    let again = Control::button(key!("button-start-again"), LessonAction::Begin(run.step));
    let analyse = (!run.lesson.is_told_in_pictures()).then(analyse_chip);
    analyse.into_iter().chain((!run.exercise.is_at_start()).then_some(again)).collect()
}

fn tools(run: &LessonRun, state: &AppState) -> Vec<Control<LessonAction>> {
    let (facts, is_solved) = (&state.profile.facts, run.exercise.is_solved());
    let next_step = match (run.step_ahead(facts), run.first_skipped(facts), run.lesson.next()) {
        (Some(step), ..) if is_solved => {
            Control::button(key!("button-next-exercise"), LessonAction::Begin(step))
        }
        (Some(step), ..) => Control::button(key!("button-skip"), LessonAction::Begin(step)),
        (None, Some(step), _) => Control::button(key!("button-do-the-rest"), LessonAction::Begin(step)),
        (None, None, _) if is_solved && run.lesson == Lesson::RULE => {
            Control::button(key!("openings-title"), Action::Go(Route::Openings))
        }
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

/// The buttons that choose how much help Beat Perfect gives. Other lessons have none.
fn guides(run: &LessonRun) -> Vec<Control<LessonAction>> {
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

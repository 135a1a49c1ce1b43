//! The drop buttons, and what each column does for the side to move.

use four_engine::{Column, Prospect};
use leptos::prelude::*;

use super::words;
use crate::components::text::Text;
use crate::machine::board::{BoardModel, Drops, Habit, Label, Tap};
use crate::model::game::lineup::{Colour, Who};
use crate::text::{paragraph, t};

/// The buttons have the `toolbar` role, so that a screen reader passes keys on to the page.
/// Only a full column's is disabled. The others keep the focus when a game ends, so that nothing interrupts the result.
#[component]
pub(super) fn DropButtons(model: Memo<BoardModel>, on_tap: Callback<Tap>) -> impl IntoView {
    view! {
        <div
            class="drops"
            class:yellow-to-move=move || model.read().mover == Colour::Yellow
            role="toolbar"
            aria-label=t!("board-drops")
        >
            {Column::ALL.into_iter().map(|column| view! { <DropButton model column on_tap /> }).collect_view()}
        </div>
    }
}

/// The marks that the coach or a refused tap puts on a drop button. Most moves leave them unchanged.
#[derive(Clone, Copy, PartialEq, Eq)]
struct DropMarks {
    /// The column's verdict, and the player whom the verdict is about.
    label: Option<(Label, Who)>,
    habit: Option<Habit>,
    is_best: bool,
    /// For each colour, whether it must stay out of this column.
    is_unsafe: [bool; 2],
    /// If the latest refused tap was on this column, the number of refused taps before it.
    refusals: Option<u32>,
}

impl DropMarks {
    fn of(board: &BoardModel, column: Column) -> Self {
        let label = board.labels[column.index()].map(|label| (label, board.lineup.player(board.mover)));
        let is_starred =
            board.markup.star.is_some_and(|star| star.column == column && board.disc(star).is_none());
        Self {
            label,
            habit: board.habits[column.index()],
            is_best: is_starred && label.is_some(),
            is_unsafe: board.threats.map(|threats| threats.unsafe_columns[column.index()]),
            refusals: board.refusal.filter(|refusal| refusal.0 == column).map(|refusal| refusal.1),
        }
    }
}

#[component]
fn DropButton(model: Memo<BoardModel>, column: Column, on_tap: Callback<Tap>) -> impl IntoView {
    let marks = Memo::new(move |_| DropMarks::of(&model.read(), column));
    let state =
        Memo::new(move |_| model.with(|board| board.open_columns[column.index()].then_some(board.drops)));
    let is_closed = move || state.get() == Some(Drops::Closed);
    let description = Memo::new(move |_| describe(&model.read(), column));
    // A screen reader would read the focused button's description again at each change, over the move itself.
    // So one that has changed stands beside its button, until the focus leaves.
    let heard = RwSignal::new(None);
    let is_beside =
        Memo::new(move |_| heard.read().as_ref().is_some_and(|heard| *heard != *description.read()));
    move || {
        let DropMarks { label, habit, is_best, is_unsafe, refusals } = marks.get();
        let prospect = label.map(|(label, _)| label.prospect);
        let description_id = format!("column-{column}");
        // A disabled button lets its clicks through to the chute, so that a full column can answer.
        // `again` names the animation differently, so that each refusal starts it afresh.
        view! {
            <div
                class="chute"
                class:judged=prospect.is_some()
                class:wins=prospect == Some(Prospect::Win)
                class:draws=prospect == Some(Prospect::Draw)
                class:loses=prospect == Some(Prospect::Loss)
                class:best=is_best
                class:blue-unsafe=is_unsafe[Colour::Blue as usize]
                class:yellow-unsafe=is_unsafe[Colour::Yellow as usize]
                class:refused=refusals.is_some()
                class:again=refusals.is_some_and(|refusals| refusals % 2 == 1)
                data-column=column.to_string()
                on:click=move |_| on_tap.run(Tap { column, row: None })
            >
                <button
                    type="button"
                    class="drop"
                    data-column=column.to_string()
                    aria-label=t!("board-drop", column = column)
                    aria-describedby=move || (!is_beside.get()).then(|| format!("column-{column}"))
                    disabled=move || state.get().is_none()
                    aria-disabled=move || is_closed().then_some("true")
                    tabindex=move || is_closed().then_some("-1")
                    class:waiting=move || state.get() == Some(Drops::Waiting)
                    on:focus=move |_| _ = heard.try_set(description.try_get_untracked())
                    on:blur=move |_| _ = heard.try_set(None)
                >
                    <Text text=column.to_string() />
                    <Text text="▼" />
                </button>
                <span class="verdict" aria-hidden="true">
                    <Text text=label.map(short_verdict).unwrap_or_default() />
                </span>
                {habit.map(|habit| view! {
                    <span class="habit" class:trap=habit.trap_percent.is_some() aria-hidden="true">
                        {t!("habit-short", percent = habit.percent)}
                    </span>
                })}
                <span class="unseen" id=description_id hidden=move || !is_beside.get()>
                    <Text text=description />
                </span>
            </div>
        }
    }
}

fn describe(board: &BoardModel, column: Column) -> String {
    let DropMarks { label, habit, .. } = DropMarks::of(board, column);
    let verdict = label.map(|label| t!("announce-status", status = with_habit(spoken_verdict(label), habit)));
    paragraph(&[words::column(board, column), verdict.unwrap_or_default()])
}

fn prospect_name(prospect: Prospect) -> &'static str {
    match prospect {
        Prospect::Win => "wins",
        Prospect::Draw => "draws",
        Prospect::Loss => "loses",
    }
}

fn short_verdict((Label { prospect, moves }, _): (Label, Who)) -> String {
    t!(
        "label-short",
        result = prospect_name(prospect),
        moves = moves.map_or(String::new(), |moves| moves.to_string())
    )
}

fn spoken_verdict((Label { prospect, moves }, mover): (Label, Who)) -> String {
    let (result, whose) = (prospect_name(prospect), mover.benefit());
    match moves.map(|moves| t!("label-spoken-moves", moves = moves)) {
        Some(moves) => t!("label-spoken-exactly", result = result, moves = moves, whose = whose),
        None => t!("label-spoken", result = result, whose = whose),
    }
}

fn with_habit(verdict: String, habit: Option<Habit>) -> String {
    match habit {
        None => verdict,
        Some(Habit { percent, trap_percent }) => {
            let kind = if trap_percent.is_some() { "trap" } else { "plain" };
            t!("habit-spoken", kind = kind, verdict = verdict, percent = percent)
        }
    }
}

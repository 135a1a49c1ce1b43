//! The board, and what stands round it.

use leptos::prelude::*;

use super::action::PlayAction;
use super::buttons::{chips, install, more, tools, verdicts_off};
use super::machine::Play;
use super::score_bar::{ScoreBar, ScoreBarView};
use super::setup::{GameSetup, GameSetupView};
use super::today::{Today, TodayView};
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::machine::state::AppState;
use crate::text::t;

#[derive(PartialEq)]
pub(crate) struct PlayView {
    score_bar: ScoreBarView,
    controls: BoardControls<PlayAction>,
    today: Option<TodayView>,
    setup: GameSetupView,
    install: Vec<Control<PlayAction>>,
}

impl ViewModel for PlayView {
    type Screen = Play;

    fn of(play: &Play, state: &AppState) -> Self {
        let controls = BoardControls::new(tools(play, state), chips(state), &state.board_view);
        Self {
            score_bar: ScoreBarView::of(play, state),
            controls: controls
                .with_more(more(play, state), &state.board_view)
                .with_replies(verdicts_off(state)),
            today: TodayView::of(play, state),
            setup: GameSetupView::of(play, state),
            install: install(state),
        }
    }
}

#[component]
pub(crate) fn PlayScreen(screen: ScreenHandle<PlayView, PlayAction>) -> impl IntoView {
    let has_today = screen.select(|view| view.today.is_some());
    let today = move || {
        view! {
            <Show when=move || has_today.get()>
                <Today today=screen.optional_part(|view| view.today.clone()) />
            </Show>
        }
    };
    view! {
        <BoardLayout
            class="play"
            title=t!("app-name")
            bar=move || view! { <ScoreBar bar=screen.part(|view| view.score_bar.clone()) /> }
            below_tools=today
            controls=screen.part(|view| view.controls.clone())
        >
            <GameSetup setup=screen.part(|view| view.setup.clone()) />
            <Buttons class="chips" controls=screen.controls(|view| &view.install) />
        </BoardLayout>
    }
}

//! A review's graph, moments and moves.

use four_engine::Side;
use leptos::prelude::*;

use super::graph::{Graph, GraphView};
use super::machine::{Focus, Mark, Review, ReviewAction};
use super::story::{line_to_learn, scorecards};
use crate::components::board::controls::BoardControls;
use crate::components::board::layout::BoardLayout;
use crate::components::buttons::Buttons;
use crate::components::card::{Card, Paragraph};
use crate::components::control::Control;
use crate::components::handle::{ScreenHandle, ViewModel};
use crate::components::icons;
use crate::components::move_list::move_buttons;
use crate::components::tools::{analyse_chip, hint_tool, lesson_chip, share_chip, step_tool, threats_chip};
use crate::machine::action::Action;
use crate::machine::game_in_play::GameAction;
use crate::machine::route::Route;
use crate::machine::state::AppState;
use crate::model::game::lineup::{Colour, Who};
use crate::model::game::origin::Origin;
use crate::model::game::tree::TreeStep;
use crate::model::people::friend::games::FriendGame;
use crate::model::training::lesson::Lesson;
use crate::text::{details_line, key, names, t};

#[derive(PartialEq)]
pub(crate) struct ReviewView {
    graph: GraphView,
    controls: BoardControls<ReviewAction>,
    sides: Vec<Control<ReviewAction>>,
    scorecards: String,
    moments: Vec<Control<ReviewAction>>,
    players: String,
    moves: Vec<Control<ReviewAction>>,
    ways_on: Vec<Control<ReviewAction>>,
}

impl ViewModel for ReviewView {
    type Screen = Review;

    fn of(review: &Review, state: &AppState) -> Self {
        let tools = tools(review, state);
        let ways_on = ways_on(review, &tools, state);
        Self {
            graph: GraphView::of(review, state),
            controls: BoardControls::new(tools, chips(review, state), &state.board_view),
            sides: sides(review),
            scorecards: scorecards(review),
            moments: moments(review),
            players: players(review),
            moves: move_buttons(&review.tree, review.lineup, |node| review.mark(node).map(Mark::name)),
            ways_on,
        }
    }
}

#[component]
pub(crate) fn ReviewScreen(screen: ScreenHandle<ReviewView, ReviewAction>) -> impl IntoView {
    view! {
        <BoardLayout
            class="review coached"
            title=t!("button-review")
            bar=move || view! { <Graph graph=screen.part(|view| view.graph.clone()) /> }
            controls=screen.part(|view| view.controls.clone())
        >
            <Buttons class="segments" label=t!("review-side") controls=screen.controls(|view| &view.sides) />
            <Paragraph class="scorecard" text=screen.select(|view| view.scorecards.clone()) />
            <Buttons class="list moments" label=t!("review-moments") controls=screen.controls(|view| &view.moments) />
            <Card title=t!("moves-title")>
                <Paragraph class="caption" text=screen.select(|view| view.players.clone()) />
                <Buttons class="moves" controls=screen.controls(|view| &view.moves) />
            </Card>
            <Buttons class="chips" controls=screen.controls(|view| &view.ways_on) />
        </BoardLayout>
    }
}

fn next_game(review: &Review, state: &AppState) -> Control<ReviewAction> {
    match FriendGame::reviewed_as(&review.reviewed, &state.profile.facts) {
        Some(_) => Control::button(key!("button-rematch"), ReviewAction::Rematch),
        None => Control::button(key!("button-new-game"), Action::Game(GameAction::NewGame)),
    }
}

/// The game on Play's board may be one from a link, and then the player's own is another.
fn back_to_own_game(state: &AppState) -> Action {
    let is_shared = state.profile.current_game().is_some_and(|game| game.origin == Origin::Shared);
    let own = state.profile.game_to_return_to().filter(|_| is_shared);
    own.map_or(Action::Go(Route::Play), |game| Action::Game(GameAction::Resume(game.id)))
}

fn summary() -> Control<ReviewAction> {
    Control::button(key!("button-summary"), ReviewAction::Summary)
}

pub(super) fn tools(review: &Review, state: &AppState) -> Vec<Control<ReviewAction>> {
    let leave = || {
        if review.reviewed.is_finished() {
            next_game(review, state).primary()
        } else {
            Control::button(key!("button-back-to-game"), back_to_own_game(state)).primary()
        }
    };
    let retry =
        |label| Some(Control::button(label, ReviewAction::TryAgain(review.move_to_retry()?)).primary());
    let close = Control::button(key!("button-close"), ReviewAction::Close).icon(icons::CLOSE);
    let step = |step| step_tool(step).ready_if(review.tree.target(step).is_some());
    let next_step = match &review.focus {
        Focus::Retry(_, exercise) if !exercise.is_solved() => {
            return vec![summary().class("wide"), hint_tool(exercise.has_more_hints()), close];
        }
        Focus::Retry(..) => {
            return vec![
                retry(key!("button-next-moment")).unwrap_or_else(leave),
                summary().icon(icons::REVIEW),
                close,
            ];
        }
        Focus::Summary if review.report.is_none() => summary().class("wide").ready_if(false),
        Focus::Summary => retry(key!("button-try-again")).unwrap_or_else(leave),
        Focus::Move => retry(key!("button-try-again")).unwrap_or_else(|| summary().class("wide")),
    };
    vec![next_step, step(TreeStep::Back), step(TreeStep::Forward), close]
}

pub(super) fn chips(review: &Review, state: &AppState) -> Vec<Control<ReviewAction>> {
    let number = match &review.focus {
        Focus::Summary => None,
        Focus::Move => review.move_number(),
        Focus::Retry(number, exercise) => exercise.is_solved().then_some(*number),
    };
    let slip = number.and_then(|number| review.report.as_ref()?.story.slip(number));
    let lesson = slip.and_then(Lesson::on_slip).map(lesson_chip);
    let is_on_a_move = matches!(review.focus, Focus::Move);
    let summary = (is_on_a_move && review.move_to_retry().is_some()).then(summary);
    let is_on_summary = matches!(review.focus, Focus::Summary);
    let is_on_opening =
        is_on_summary || number.is_some_and(|number| review.mark(number) == Some(Mark::Opening));
    let keep = (is_on_summary && !review.slips_to_keep(state).is_empty())
        .then(|| Control::button(key!("button-add-mistakes"), ReviewAction::AddToMistakes).once());
    let chips = [
        lesson,
        opening_chip(review).filter(|_| is_on_opening),
        keep,
        summary,
        is_on_a_move.then(|| threats_chip(state)),
    ];
    chips.into_iter().flatten().collect()
}

/// For a game that was lost in the opening or from the start: the trainer's line, or else the lesson on the opening.
fn opening_chip(review: &Review) -> Option<Control<ReviewAction>> {
    let story = &review.report.as_ref()?.story;
    let loser = Some(!story.winner?).filter(|loser| review.people().contains(loser))?;
    match line_to_learn(&review.reviewed.game, story, loser) {
        Some((number, line)) => Some(Control::link(
            "line",
            t!("review-line", number = number, opening = names::line(line)),
            Route::OpeningPractice(Some(line)),
        )),
        None => Lesson::named("opening")
            .filter(|_| story.last_chance.is_some_and(|chance| chance.is_theory))
            .map(lesson_chip),
    }
}

pub(super) fn sides(review: &Review) -> Vec<Control<ReviewAction>> {
    let button = |colour: Colour| {
        Control::new(colour.name(), review.lineup.player(colour).label(), ReviewAction::LookAt(colour))
            .toggled(review.reviewed.side == Some(colour))
    };
    if review.reviewed.has_two_sides() && !review.is_retrying() {
        Colour::ALL.map(button).into()
    } else {
        Vec::new()
    }
}

pub(super) fn ways_on(
    review: &Review,
    tools: &[Control<ReviewAction>],
    state: &AppState,
) -> Vec<Control<ReviewAction>> {
    let play_on = Control::button(key!("button-play-on"), Action::PlayOn);
    let mut ways = vec![analyse_chip(), share_chip()];
    ways.extend((!state.board_view.game.position().is_over()).then_some(play_on));
    ways.extend(
        Some(next_game(review, state)).filter(|next| tools.iter().all(|tool| tool.look.id != next.look.id)),
    );
    ways
}

/// Who played, and how the game began.
pub(super) fn players(Review { reviewed, lineup, .. }: &Review) -> String {
    let names = Colour::ALL.map(|colour| lineup.player(colour));
    let players = match names {
        [blue, yellow] if names.iter().any(|who| matches!(who, Who::Named(..))) => {
            t!("review-players", blue = blue.label(), yellow = yellow.label())
        }
        _ if reviewed.by_link.is_some() => t!("friend-title"),
        _ => reviewed.lineup.title(),
    };
    let fair_start = (reviewed.given_discs > 0).then(|| t!("fair-start"));
    details_line([Some(players), reviewed.origin.label(), fair_start])
}

pub(super) fn moments(review: &Review) -> Vec<Control<ReviewAction>> {
    let moment = |&number: &usize| {
        let player = review.lineup.who(Side::after(number - 1)).label();
        let button =
            Control::new(number as u64, review.mark(number)?.name(), Action::Step(TreeStep::To(number)));
        let is_shown = matches!(review.focus, Focus::Move) && review.move_number() == Some(number);
        Some(button.detail(t!("review-moment", number = number, player = player)).current_if(is_shown))
    };
    review.report.iter().flat_map(|report| &report.moments).filter_map(moment).collect()
}

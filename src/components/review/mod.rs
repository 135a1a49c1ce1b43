//! Review: a game's story, its moments and its moves.

mod graph;

use four_engine::Side;
use leptos::prelude::*;

use self::graph::Graph;
use super::controls::{Buttons, Card, Item, Paragraph, icons};
use super::move_list;
use super::table::{Table, analyse_chip, hint_tool, lesson_chip, sender, step_tool, threats_chip};
use crate::browser::{self, Handle};
use crate::components::boxed::Boxed;
use crate::state::action::Action;
use crate::state::app::{App, Screen};
use crate::state::cast::about;
use crate::state::learn::Lesson;
use crate::state::names;
use crate::state::play::PlayAction;
use crate::state::review::{Focus, Mark, Review};
use crate::state::route::Route;
use crate::state::tree::Step;
use crate::text::{key, paragraph, t};

/// Reads the review, which is gone for a moment while its screen is being taken down.
fn of_review<T: Default>(app: &App, read: impl FnOnce(&Review) -> T) -> T {
    if let Screen::Review(review) = &app.screen { read(review) } else { T::default() }
}

#[component]
pub(super) fn ReviewScreen(app: Handle) -> impl IntoView {
    let on_press = sender(app);
    let moves = |review: &Review| {
        move_list::moves(&review.tree, review.cast(), &|node| review.mark(node).map(Mark::name))
    };
    view! {
        <Table
            app
            class="review coached"
            title=app.words(key!("button-review"))
            bar=view! { <Graph app /> }.boxed()
            tools
            chips
        >
            <Paragraph class="accuracy" text=app.select(|app| of_review(app, accuracy)) />
            <Buttons
                class="list moments"
                label=t!("review-moments")
                items=app.select(|app| of_review(app, moments))
                on_press
            />
            <Card title=t!("moves-title")>
                <Paragraph class="caption" text=app.select(|app| of_review(app, opponent)) />
                <Buttons class="moves" items=app.select(move |app| of_review(app, moves)) on_press />
            </Card>
            <Buttons class="chips" items=app.select(ways_on) on_press />
        </Table>
    }
}

fn tools(app: &App) -> Vec<Item> {
    of_review(app, |review| {
        let leave = || match review.subject.game.position().outcome() {
            Some(_) => Item::button(key!("button-new-game"), Action::Play(PlayAction::NewGame)).primary(),
            None => Item::button(key!("button-back-to-game"), Action::Go(Route::Play)).primary(),
        };
        let summary = || Item::button(key!("button-summary"), Action::Summary);
        let retry = |label| Some(Item::button(label, Action::TryAgain(review.move_to_retry()?)).primary());
        let close = Item::button(key!("button-close"), Action::Go(Route::Play)).icon(icons::CLOSE);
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
        vec![next_step, step(Step::Back), step(Step::Forward), close]
    })
}

fn chips(app: &App) -> Vec<Item> {
    of_review(app, |review| {
        let number = match &review.focus {
            Focus::Summary => None,
            Focus::Move => review.move_number(),
            Focus::Retry(number, exercise) => exercise.is_solved().then_some(*number),
        };
        let slip = number.and_then(|number| review.report.as_ref()?.story.slip(number));
        let lesson = slip.and_then(Lesson::on_slip).map(lesson_chip);
        let is_on_a_move = matches!(review.focus, Focus::Move);
        let summary = (is_on_a_move && review.move_to_retry().is_some())
            .then(|| Item::button(key!("button-summary"), Action::Summary));
        [lesson, summary, is_on_a_move.then(|| threats_chip(app))].into_iter().flatten().collect()
    })
}

fn ways_on(app: &App) -> Vec<Item> {
    let play_on = Item::button(key!("button-play-on"), Action::PlayOn);
    let mut ways = vec![analyse_chip(), Item::button(key!("button-share"), Action::Share)];
    ways.extend((!app.stage.game.position().is_over()).then_some(play_on));
    if tools(app).iter().all(|tool| tool.action != Action::Play(PlayAction::NewGame)) {
        ways.push(Item::button(key!("button-new-game"), Action::Play(PlayAction::NewGame)));
    }
    ways
}

fn opponent(review: &Review) -> String {
    let subject = &review.subject;
    let players = if subject.seats.two_players {
        t!("play-two-players")
    } else {
        t!("review-against", level = names::level(subject.level))
    };
    names::origin(subject.origin).map_or(players.clone(), |origin| format!("{players} · {origin}"))
}

/// The share of each person's moves that kept the result.
fn accuracy(review: &Review) -> String {
    let Some(report) = review.report.as_ref().filter(|_| matches!(review.focus, Focus::Summary)) else {
        return String::new();
    };
    let sentence = |side: Side| {
        let (kept, total) = report.story.kept(side);
        let share = browser::format_share(kept, total);
        (total > 0).then(|| {
            about!(review.cast().who(side), "review-accuracy", kept = kept, total = total, share = share)
        })
    };
    paragraph(
        &Side::ALL
            .into_iter()
            .filter(|&side| review.subject.seats.is_human(side))
            .filter_map(sentence)
            .collect::<Vec<_>>(),
    )
}

fn moments(review: &Review) -> Vec<Item> {
    let moment = |&number: &usize| {
        let player = review.cast().who(Side::after(number - 1)).label();
        let item = Item::new(number as u64, review.mark(number)?.name(), Action::Step(Step::To(number)));
        let is_shown = matches!(review.focus, Focus::Move) && review.move_number() == Some(number);
        Some(item.detail(t!("review-moment", number = number, player = player)).current_if(is_shown))
    };
    review.report.iter().flat_map(|report| &report.moments).filter_map(moment).collect()
}

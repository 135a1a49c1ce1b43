//! Record: results, progress, past games, and the file that carries them.

mod games;

use four_engine::Level;
use leptos::prelude::*;

use self::games::Games;
use super::controls::{Buttons, Card, Heading, Item, Paragraph, html};
use super::notices::Notices;
use super::table::sender;
use super::{learn, puzzles};
use crate::browser::{self, Handle, format_number};
use crate::state::action::{Action, DeviceCommand};
use crate::state::alerts::Subject;
use crate::state::app::App;
use crate::state::names;
use crate::state::puzzles::rating;
use crate::text::{escape, key, t};

/// The rating's graph shows this many of the latest tries.
const GRAPHED_TRIES: usize = 100;
const GRAPH_HEIGHT: u32 = 100;

#[component]
pub(super) fn RecordScreen(app: Handle) -> impl IntoView {
    let command =
        move |label, command| app.select(move |_| vec![Item::button(label, Action::Device(command))]);
    view! {
        <section class="page record">
            <Heading text=app.words(key!("tab-record")) />
            <Notices app />
            <Card title=t!("record-results")>
                <p class="total">
                    <b
                        data-testid="wins"
                        inner_html=html(app.select(|app| app.cx.profile.wins().to_string()))
                    ></b>
                    <span inner_html=escape(&t!("play-wins"))></span>
                </p>
                <table inner_html=app.select(results)></table>
                <Paragraph class="caption" text=app.words(key!("record-unaided-means")) />
                <Paragraph text=app.select(streaks) />
            </Card>
            <Card title=t!("record-training")>
                <svg class="rating" viewBox="-1 -6 101 112" preserveAspectRatio="none" aria-hidden="true">
                    <path d=app.select(rating_line) />
                </svg>
                <Paragraph
                    text=app.select(|app| format!("{}\n{}", puzzles::standing(app), learn::progress(app)))
                />
            </Card>
            <Games app />
            <Card title=t!("record-file")>
                <Paragraph class="caption" text=app.words(key!("record-file-help")) />
                <div class="chips">
                    <Buttons
                        class="chips"
                        items=command(key!("button-export"), DeviceCommand::Export)
                        on_press=sender(app)
                    />
                    <input
                        id="import"
                        class="unseen"
                        type="file"
                        accept=".json,application/json"
                        on:change=move |change| browser::import_record(app, &change)
                    />
                    <label for="import" inner_html=escape(&t!("button-import"))></label>
                    <Buttons
                        class="chips"
                        items=command(key!("button-reset"), DeviceCommand::Reset)
                        on_press=sender(app)
                    />
                </div>
                <Notices app only=Subject::Record />
            </Card>
        </section>
    }
}

fn results(app: &App) -> String {
    let totals = app.cx.profile.facts.totals();
    let headings =
        [t!("play-level"), t!("play-wins"), t!("record-unaided"), t!("record-draws"), t!("record-losses")];
    let headings: String =
        headings.iter().map(|heading| format!("<th scope=\"col\">{}</th>", escape(heading))).collect();
    let row = |level: Level| {
        let counts = <[u32; 4]>::from(totals.levels[level as usize])
            .map(|count| format!("<td>{}</td>", format_number(count)));
        let class = if totals.has_beaten(level) { "beaten" } else { "" };
        format!(
            "<tr><th scope=\"row\" class=\"{class}\">{}</th>{}</tr>",
            escape(&names::level(level)),
            counts.concat()
        )
    };
    format!("<thead><tr>{headings}</tr></thead><tbody>{}</tbody>", Level::ALL.map(row).concat())
}

fn streaks(app: &App) -> String {
    let (totals, device) = (app.cx.profile.facts.totals(), app.cx.profile.device);
    let mut text = t!(
        "record-streaks",
        current = format_number(totals.streak(device)),
        best = format_number(totals.best_streak)
    );
    let duels = totals.two_players;
    if duels != Default::default() {
        text += &format!(
            "\n{}",
            t!("record-duels", blue = duels.wins, yellow = duels.losses, draws = duels.draws)
        );
    }
    text
}

/// Scaled to the ratings that it shows. Before the first try it is level.
fn rating_line(app: &App) -> String {
    let history = rating::history(&app.cx.profile.facts);
    let shown = &history[history.len().saturating_sub(GRAPHED_TRIES)..];
    let (low, high) =
        shown.iter().fold((u16::MAX, 0), |(low, high), &rating| (low.min(rating), high.max(rating)));
    if low == high {
        return format!("M0 {}H99", GRAPH_HEIGHT / 2);
    }
    let point = |(index, &rating): (usize, &u16)| {
        format!(
            " {} {}",
            index * 99 / (shown.len() - 1),
            u32::from(high - rating) * GRAPH_HEIGHT / u32::from(high - low)
        )
    };
    format!("M{}", shown.iter().enumerate().map(point).collect::<String>())
}

//! The player's results, past games, and the file that carries them.

use four_engine::Level;
use leptos::prelude::*;

use super::controls::{Button, ButtonList, Item, Text};
use super::notices::Notices;
use crate::browser::{self, Handle};
use crate::state::{Entry, Event, Place, Session, level_title};

const HEADINGS: [&str; 5] = ["Level", "Wins", "Unaided", "Draws", "Losses"];

#[component]
pub fn Record(game: Handle) -> impl IntoView {
    let streaks = game.derive(|session| {
        let record = &session.ledger().record;
        format!("Winning streak: {}. Best: {}.", record.streak(), record.best_streak())
    });
    let review = Callback::new(move |event| {
        game.send(event);
        browser::show_board();
    });
    view! {
        <section class="card record" id="record">
            <h2>"Your record"</h2>
            <table>
                <thead>
                    <tr>
                        {HEADINGS
                            .into_iter()
                            .map(|heading| view! { <th scope="col">{heading}</th> })
                            .collect_view()}
                    </tr>
                </thead>
                <tbody>
                    {Level::ALL.into_iter().map(|level| view! { <LevelRow game level /> }).collect_view()}
                </tbody>
            </table>
            <p class="caption">"Unaided wins had no undo and no hint."</p>
            <p>
                <Text value=streaks />
            </p>
            <details hidden=game.derive(|session| session.ledger().record.recent().next().is_none())>
                <summary>"Past games"</summary>
                <ButtonList class="games" label="Past games" items=past_games(game) press=review />
            </details>
            <div class="chips">
                <Button game label="Export" press=browser::export_record />
                <label class="chip">
                    "Import"
                    <input
                        class="unseen"
                        type="file"
                        accept=".json,application/json"
                        on:change=move |change| browser::import_record(game, &change)
                    />
                </label>
                <Button game label="Reset" press=browser::reset_record />
            </div>
            <Notices game place=Place::Record />
        </section>
    }
}

#[component]
fn LevelRow(game: Handle, level: Level) -> impl IntoView {
    let cells = (0..4).map(|index| {
        let count = move |session: &Session| {
            <[u32; 4]>::from(session.ledger().record.tally(level))[index].to_string()
        };
        view! {
            <td>
                <Text value=game.derive(count) />
            </td>
        }
    });
    view! {
        <tr>
            <th scope="row">{level_title(level)}</th>
            {cells.collect_view()}
        </tr>
    }
}

/// A hundred rows are too many to draw again at every move, so they wait for the record to change.
fn past_games(game: Handle) -> Signal<Vec<Item>> {
    let entries = game.derive(|session| session.ledger().record.recent().cloned().collect::<Vec<_>>());
    let entries = Memo::new(move |_| entries.get());
    Signal::derive(move || entries.read().iter().map(past_game).collect())
}

fn past_game(entry: &Entry) -> Item {
    let result = ["Lost", "Drew", "Won"][entry.result as usize];
    let text = format!("{result} at {}", level_title(entry.level));
    let detail = format!("{} moves, {}", entry.moves.len(), browser::local_date(entry.id / 1000));
    Item {
        name: format!("{text} {detail}"),
        text,
        detail,
        class: String::new(),
        is_current: false,
        event: Event::ReviewEntry(entry.id),
    }
}

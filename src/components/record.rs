//! The player's results, past games, and the file that carries them.

use four_engine::Level;
use leptos::prelude::*;

use super::controls::{Button, ButtonList, Item, Text};
use super::notices::Notices;
use crate::browser::{self, Handle};
use crate::state::{Entry, Event, Place, level_title};

const HEADINGS: [&str; 5] = ["Level", "Wins", "Unaided", "Draws", "Losses"];

#[component]
pub fn Record(game: Handle) -> impl IntoView {
    let streaks =
        game.recall(|record| format!("Winning streak: {}. Best: {}.", record.streak(), record.best_streak()));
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
            <PastGames game />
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
        let count = game.recall(move |record| <[u32; 4]>::from(record.tally(level))[index].to_string());
        view! {
            <td>
                <Text value=count />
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

/// Its hundred rows are drawn only while it is open.
#[component]
fn PastGames(game: Handle) -> impl IntoView {
    let is_open = StoredValue::new(false);
    let items = game
        .recall(move |record| record.recent().take_while(|_| is_open.get_value()).map(past_game).collect());
    let review = |game: Handle, id| {
        game.send(Event::ReviewEntry(id));
        browser::show_board();
    };
    let toggle = move |toggle| {
        *is_open.write_value() = browser::is_open(&toggle);
        game.draw_record_later();
    };
    view! {
        <details hidden=game.recall(|record| record.recent().next().is_none()) on:toggle=toggle>
            <summary>"Past games"</summary>
            <ButtonList game class="games" label="Past games" items press=review />
        </details>
    }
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
        id: entry.id,
    }
}

//! The engine's tests prove its facts. These tests check that each sentence is true of the board shown with it.

use four_engine::{
    Bitboard, Budget, Cell, Column, Game, Level, Player, Position, Prospect, Row, Side, Solver, Verdict,
    seeded_rng,
};

use super::explanation::idea;
use crate::app::tests::harness::Tab;
use crate::components::board::drawing::Drawing;
use crate::components::board::words;
use crate::machine::action::Action;
use crate::machine::event::DeviceEvent;
use crate::machine::example::ExampleKind;
use crate::model::game::tree::TreeStep;
use crate::screens::play::PlayAction;

fn games(count: u64) -> Vec<Game> {
    let mut solver = Solver::with_table_bytes(0);
    (0..count)
        .map(|seed| {
            Player::play_game(
                [Level::Easy, if seed % 2 == 0 { Level::Classic } else { Level::Easy }].map(Player::from),
                &mut seeded_rng(seed),
                &mut solver,
            )
        })
        .collect()
}

/// The number that follows these words, if they are there.
fn number_after(text: &str, words: &str) -> Option<u8> {
    let rest = text.split_once(words)?.1;
    rest.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}

fn column_after(text: &str, words: &str) -> Option<Column> {
    Column::from_number(number_after(text, words)?)
}

fn makes_four(position: Position, column: Column) -> bool {
    position.immediate_threats(position.side_to_move()).cells().any(|cell| cell.column == column)
}

/// Counts the claims of each kind that were checked, so that none passes by never being made.
#[derive(Default)]
struct Claims(std::collections::BTreeMap<&'static str, usize>);

impl Claims {
    fn check(&mut self, text: &str, words: &'static str, is_true: impl FnOnce() -> bool) {
        let count = self.0.entry(words).or_default();
        if text.contains(words) {
            assert!(is_true(), "“{words}” is false in: {text}");
            *count += 1;
        }
    }

    fn assert_all_were_made(&self) {
        assert!(self.0.values().all(|&count| count > 0), "{:?}", self.0);
    }
}

#[test]
fn every_hint_is_true_of_its_board_and_its_example_ends_as_it_says() {
    let (mut solver, mut claims, mut tab) = (Solver::with_bundled_book(), Claims::default(), Tab::new());
    for game in games(16).iter().flat_map(|game| (6..game.len()).map(|moves| game.prefix(moves))) {
        tab.visit(&format!("#/analyse/{game}"));
        tab.think();
        let (text, position, side) =
            (tab.coach().to_owned(), game.position(), game.position().side_to_move());
        let column = column_after(&text, "Column ").unwrap();
        let scores = Budget::unlimited(|budget| solver.column_scores(position, budget));
        let (score, after) = (scores[column.index()].unwrap(), position.play(column).unwrap());
        let rivals = || {
            Column::ALL.into_iter().filter(|&other| other != column).filter_map(|other| scores[other.index()])
        };

        let is_trap = text.contains("sets the best trap");
        assert!(
            is_trap || text.contains(if side == Side::First { "for Blue" } else { "for Yellow" }),
            "{text}"
        );
        claims.check(&text, "sets the best trap", || {
            let fallen_for = after.play(column_after(&text, "most often with column ").unwrap()).unwrap();
            scores.iter().flatten().all(|score| score.prospect() == Prospect::Loss)
                && Budget::unlimited(|budget| solver.prospect(fallen_for, budget)) != Prospect::Loss
        });
        claims.check(&text, "Avoid column", || {
            let avoided = scores[column_after(&text, "Avoid column ").unwrap().index()].unwrap().prospect();
            avoided < score.prospect() && text.contains("it only draws") == (avoided == Prospect::Draw)
        });
        assert_eq!(tab.app().state.board_view.board.markup.star, position.landing(column));
        claims.check(&text, " wins for ", || score.prospect() == Prospect::Win);
        claims.check(&text, "holds a draw", || {
            score.prospect() == Prospect::Draw && rivals().all(|rival| rival <= score)
        });
        claims.check(&text, "is the best try", || {
            score.prospect() == Prospect::Loss && rivals().all(|rival| rival <= score)
        });
        claims.check(&text, "It makes four", || makes_four(position, column));
        claims.check(&text, "It blocks", || {
            position.threats(!side).contains(position.landing(column).unwrap())
        });
        claims.check(&text, "two threats at once, and", || after.immediate_threats(side).count() > 1);
        claims
            .check(&text, "No other column wins", || rivals().all(|rival| rival.prospect() < Prospect::Win));
        claims.check(&text, "Every other column loses", || {
            rivals().all(|rival| rival.prospect() == Prospect::Loss)
        });
        claims.check(&text, "Stay out of column", || {
            let trap = column_after(&text, "Stay out of column ").unwrap();
            makes_four(position.play(trap).unwrap(), trap)
        });

        let square_after = |words: &str| {
            let square = text.split_once(words).unwrap().1;
            Cell {
                column: column_after(square, "column ").unwrap(),
                row: Row::from_number(number_after(square, "row ").unwrap()).unwrap(),
            }
        };
        let waiting = game.extended(&tab.app().state.knowledge.hint(&game).unwrap().line).position();
        claims.check(&text, "makes a threat at", || {
            (waiting.threats(side) - position.threats(side)).contains(square_after("makes a threat at"))
        });
        claims.check(&text, "Wait for the threat at", || {
            position.threats(side).contains(square_after("Wait for the threat at"))
        });
        claims.check(&text, "went first", || {
            side == Side::First && square_after("threat at").row.number() % 2 == 1
        });
        claims.check(&text, "went second", || {
            side == Side::Second && square_after("threat at").row.number().is_multiple_of(2)
        });
        claims.check(&text, "has a threat waiting", || {
            position.threats(!side).contains(square_after("has a threat waiting"))
        });
        claims.check(&text, "Play on top of the last disc, in", || {
            game.cells().last().unwrap().column == column
        });
        claims.check(&text, "but only by taking", || {
            let board = &tab.app().state.board_view;
            board.coach.sentence.contains("but only by taking")
                && board.board.markup.marks == square_after("but only by taking").into()
        });
        claims.check(&text, "would let", || {
            let lose_soon =
                rivals().filter(|rival| matches!(rival.verdict(position), Verdict::LosesIn(..=4)));
            2 * lose_soon.count() >= position.children().count()
        });

        claims.check(&text, "Every reply has a winning answer", || {
            let answer_to = |reply: Column| {
                let names_reply =
                    |case: &&str| case.split(", play").next().unwrap().contains(&reply.to_string());
                let rest = || text.split("Otherwise").nth(1).or(text.split("Whatever it is").nth(1));
                let case = text.split("After column ").skip(1).find(names_reply).or_else(rest).unwrap();
                column_after(case.split('.').next().unwrap(), "play column ").unwrap_or(reply)
            };
            after.children().all(|(reply, turn)| {
                Budget::unlimited(|budget| solver.column_prospect(turn, answer_to(reply), budget))
                    == Some(Prospect::Win)
            })
        });

        let kind = tab.app().state.board_view.example.as_ref().map(|example| example.kind);
        if matches!(kind, Some(ExampleKind::Chain | ExampleKind::Fill)) {
            tab.send(Action::OpenExample);
            tab.send(Action::Step(TreeStep::End));
            let end = tab.app().state.board_view.game.clone();
            assert!(
                end.position().is_over()
                    && (score.prospect() == Prospect::Draw || Side::after(end.len() - 1) == side)
            );
            claims.check(&text, "a chain of", || {
                number_after(&text, "a chain of ") == Some((end.len() - game.len()).div_ceil(2) as u8)
            });
            claims
                .check(&text, "makes four at", || end.cells().last() == Some(&square_after("makes four at")));
            claims.check(&text, "runs out of safe moves", || {
                let stuck = end.position_after(end.len() - 2);
                stuck.children().all(|(_, after)| after.immediate_threats(side).any())
            });
        }
    }
    claims.assert_all_were_made();
}

#[test]
fn an_idea_promises_a_win_only_where_there_is_one() {
    let (mut claims, mut tab) = (Claims::default(), Tab::new());
    let drawn_by_waiting = "44444453355352226766557".parse().unwrap();
    let played = games(8);
    let positions = played.iter().flat_map(|game| (12..game.len()).map(|moves| game.prefix(moves)));
    for game in positions.chain([drawn_by_waiting]) {
        tab.visit(&format!("#/analyse/{game}"));
        tab.think();
        let hint = tab.app().state.knowledge.hint(&game).unwrap();
        claims.check(&idea(game.position(), hint), " win ", || hint.score.prospect() == Prospect::Win);
    }
    claims.assert_all_were_made();
}

#[test]
fn every_sentence_of_a_review_names_who_moved_and_is_true() {
    let (mut solver, mut claims, mut tab) = (Solver::with_bundled_book(), Claims::default(), Tab::new());
    for game in games(14).into_iter().chain(["414142524".parse().unwrap()]) {
        tab.visit(&format!("#/review/{game}&players=2"));
        tab.think();
        for (index, cell) in game.cells().iter().enumerate().skip(4) {
            tab.send(Action::Step(TreeStep::To(index + 1)));
            tab.think();
            let (text, before, after) =
                (tab.coach(), game.position_after(index), game.position_after(index + 1));
            let (mover, other) = if index % 2 == 0 { ("Blue", "Yellow") } else { ("Yellow", "Blue") };
            let scores = Budget::unlimited(|budget| solver.column_scores(before, budget));
            let result = |column: Column| scores[column.index()].unwrap().prospect();
            let (played, best) = (result(cell.column), scores.iter().flatten().max().unwrap().prospect());
            let named = |words| column_after(text, words).unwrap();
            let is_about = |name: &str, words: &str| text.contains(&format!("{name} {words}"));

            assert!(
                text.starts_with(&format!("Move {}: {mover} played column {}.", index + 1, cell.column)),
                "{text}"
            );
            claims.check(text, "could have made four", || {
                is_about(mover, "could have") && makes_four(before, named("made four in column "))
            });
            claims.check(text, "could have forced four", || {
                is_about(mover, "could have") && result(named("with column ")) == Prospect::Win
            });
            claims.check(text, "allows two threats", || {
                is_about(other, "can make both") && played == Prospect::Loss
            });
            claims.check(text, "lets the other side", || best > played);
            claims.check(text, "would have avoided", || {
                let number = text.split(" would have avoided").next().unwrap().chars().last().unwrap();
                scores[Column::from_char(number).unwrap().index()] > scores[cell.column.index()]
            });
            claims.check(text, "can still force a win", || {
                is_about(mover, "can still") && played == Prospect::Win
            });
            claims.check(text, "could already force a win", || {
                is_about(other, "could already") && best == Prospect::Loss
            });
            claims.check(text, "would have won", || result(named(". Column ")) == Prospect::Win);
            claims.check(text, "would have held", || result(named(". Column ")) == Prospect::Draw);
            assert!(!text.contains("The rule:"), "{text}");
            claims.check(text, "It makes four", || after.is_over());
        }
    }
    claims.assert_all_were_made();
}

#[test]
fn the_threat_list_says_what_the_board_marks() {
    let mut tab = Tab::at("#moves=2233744&players=2");
    tab.send(PlayAction::ShowThreats(true));
    assert_eq!(tab.app().state.board_view.threats, ["Nobody has a threat yet."]);
    tab.visit("#moves=223374645&players=2");
    tab.send(PlayAction::ShowThreats(true));
    let expected = [
        "Yellow has a threat at column 1, row 2, so watch the square under it.",
        "Yellow can make four at column 5, row 2 unless it is blocked.",
    ];
    assert_eq!(tab.app().state.board_view.threats[0], "Blue must stay out of column 1.");
    assert_eq!(tab.app().state.board_view.threats[1..], expected);
    assert_eq!(tab.app().state.board_view.board.threats[1].on_own_rows.count(), 2);
}

#[test]
fn each_case_is_shown_on_the_board_with_its_answer_and_its_plan() {
    let mut tab = Tab::at("#/analyse/444441566664653233");
    tab.think();
    let hint = tab.app().state.knowledge.hint(&tab.app().state.board_view.game).unwrap().clone();
    assert!(tab.coach().contains("Otherwise play on top."), "{}", tab.coach());
    tab.send(Action::OpenExample);
    for (reply, answer) in hint.cases.unwrap().iter() {
        tab.reload();
        tab.think();
        assert_eq!(tab.moves(), format!("444441566664653233{}{reply}", hint.column));
        let opening = format!("Suppose the reply is column {reply}. Column {answer} wins for Blue");
        assert!(tab.coach().starts_with(&opening), "{}", tab.coach());
        assert_eq!(tab.app().state.board_view.board.markup.star.unwrap().column, answer);
        tab.send(Action::Step(TreeStep::Forward));
    }
    assert!(!tab.app().state.board_view.walkthrough.unwrap().can_go_forward);
}

#[test]
fn a_hint_plays_the_repertoires_move_and_says_nothing_of_leaving_it() {
    let hint = |moves| {
        let mut tab = Tab::at(&format!("#moves={moves}"));
        tab.send(Action::Hint);
        tab.think();
        tab.coach().to_owned()
    };
    assert!(hint("45").starts_with("Column 2 wins for you in 19 moves."));
    assert!(!hint("4414&level=perfect").contains("opening"));
}

#[test]
fn why_opens_the_detail_until_the_coach_says_something_else() {
    let mut tab = Tab::at("#/analyse/4455");
    tab.think();
    let shows_detail = |tab: &Tab| tab.app().state.board_view.shows_detail;
    assert_eq!(
        (&*tab.app().state.board_view.coach.sentence, shows_detail(&tab)),
        ("Column 3 wins for Blue in 2 moves.", false)
    );
    tab.send(Action::Why);
    tab.send(DeviceEvent::Refresh);
    assert!(shows_detail(&tab));
    tab.tap(3);
    assert!(!shows_detail(&tab));
}

#[test]
fn what_is_drawn_is_also_said_for_a_screen_reader() {
    let drawn = |address| {
        let mut tab = Tab::at(address);
        tab.think();
        words::marks(&tab.app().state.board_view.board)
    };
    assert_eq!(
        drawn("#/analyse/4455"),
        "Marked: column 2, row 1; column 6, row 1. A blue line is drawn from column 2, row 1 to column 5, row 1. \
         A blue line is drawn from column 3, row 1 to column 6, row 1. An arrow points at column 3, row 1."
    );
    assert_eq!(
        drawn("#/analyse/121272"),
        "Marked: the four squares from column 2, row 1 to column 2, row 4. \
         A yellow line is drawn from column 2, row 1 to column 2, row 4. An arrow points at column 2, row 4."
    );
    assert_eq!(drawn("#moves=1212121"), "The winning line runs from column 1, row 1 to column 1, row 4.");
    assert_eq!(drawn("#moves=4455"), "");
}

#[test]
fn a_hint_draws_only_lines_that_their_colour_can_still_make_and_one_through_each_threat_that_it_names() {
    let (mut tab, mut threats_named) = (Tab::new(), 0);
    for game in games(8).iter().flat_map(|game| (6..game.len()).map(|moves| game.prefix(moves))) {
        tab.visit(&format!("#/analyse/{game}"));
        tab.think();
        let board = &tab.app().state.board_view.board;
        let Drawing { fours, lines: [blue, yellow], arrow, .. } = Drawing::of(board);
        assert!(fours.is_empty() && arrow.is_none_or(|arrow| board.markup.star == Some(arrow)), "{game}");
        for (lines, others) in [(&blue, board.discs[1]), (&yellow, board.discs[0])] {
            assert!(lines.iter().all(|&line| (line & others).is_empty()), "{game}");
        }
        if tab.coach().contains("It makes two threats") || tab.coach().contains("It blocks") {
            let covered = blue.iter().chain(&yellow).fold(Bitboard::EMPTY, |all, &line| all | line);
            assert!((board.markup.marks - covered).is_empty(), "{game}");
            threats_named += 1;
        }
    }
    assert!(threats_named >= 10);
}

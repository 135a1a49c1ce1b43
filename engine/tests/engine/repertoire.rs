//! The rule and its exceptions, walked against every reply of Perfect.

use std::collections::{HashMap, HashSet};

use four_engine::{
    Advice, Budget, Column, Family, Game, Level, ObjectionKind, Plan, Player, Position, Prospect,
    RatedPlayer, Repertoire, Solver, Stage,
};

use crate::common::coaching::Grid;
use crate::common::{column, position, score, solver_with_book};

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn extended(game: &Game, column: usize) -> Game {
    game.extended(&[Column::ALL[column]])
}

/// The game before each move that is learned, and the move, in the order in which they are taught.
fn learned() -> impl Iterator<Item = (Game, Column)> {
    let variations = Repertoire::bundled().lines().iter().flat_map(|line| &line.variations);
    variations.flat_map(|variation| {
        variation
            .new_moves
            .iter()
            .map(|&played| (variation.game.prefix(played), variation.game.cells()[played].column))
    })
}

/// Someone who knows the rule's words and some moves, and nothing of the engine.
struct Learner(HashMap<Grid, usize>);

impl Learner {
    fn knowing(moves: impl Iterator<Item = (Game, Column)>) -> Self {
        let both_ways =
            moves.flat_map(|(game, column)| [(game.mirrored(), column.mirrored()), (game, column)]);
        Self(both_ways.map(|(game, column)| (Grid::of(&game, game.len()), column.index())).collect())
    }

    /// Every move that the words allow.
    fn moves(&self, grid: Grid, last: Option<usize>) -> Vec<usize> {
        let open = |is_wanted: &dyn Fn(usize) -> bool| {
            Vec::from_iter(grid.open().into_iter().filter(|&column| is_wanted(column)))
        };
        let is_safe = |column| !grid.is_under_threat(column, 0) && !grid.is_under_threat(column, 1);
        let central = |columns: Vec<usize>| {
            let nearest = columns.iter().map(|column| column.abs_diff(3)).min();
            Vec::from_iter(columns.into_iter().filter(|column| Some(column.abs_diff(3)) == nearest))
        };
        let steps = [
            grid.wins(0),
            grid.wins(1),
            open(&|column| grid.play(column).faces_two_threats()),
            Vec::from_iter(self.0.get(&grid).copied()),
            open(&|column| Some(column) == last && is_safe(column)),
            central(open(&|column| is_safe(column) && [2, 4, 6].contains(&(grid.landing(column).1 + 1)))),
            central(open(&is_safe)),
            central(open(&|column| grid.is_under_threat(column, 0))),
        ];
        steps.into_iter().find(|moves| !moves.is_empty()).unwrap_or_default()
    }
}

/// Walks every game between a learner and Perfect.
struct Walk {
    learner: Learner,
    solver: Solver,
    shares: HashMap<Position, f64>,
    /// Each turn of the learner's that was reached.
    turns: Vec<Game>,
}

impl Walk {
    fn new(learner: Learner) -> Self {
        Self { learner, solver: solver_with_book(), shares: HashMap::new(), turns: Vec::new() }
    }

    /// The share of games that the learner wins, even with the worst of the choices that the rule leaves.
    fn share(&mut self, game: &Game) -> f64 {
        self.turns.push(game.clone());
        let last = game.cells().last().map(|cell| cell.column.index());
        let moves = self.learner.moves(Grid::of(game, game.len()), last);
        moves
            .into_iter()
            .map(|column| self.share_after(&extended(game, column)))
            .reduce(f64::min)
            .unwrap_or(0.0)
    }

    fn share_after(&mut self, game: &Game) -> f64 {
        let position = game.position();
        let is_won = Budget::unlimited(|budget| self.solver.prospect(position, budget)) == Prospect::Loss;
        if position.is_over() || !is_won {
            return is_won.into();
        }
        if let Some(&share) = self.shares.get(&position) {
            return share;
        }
        let chances =
            Budget::unlimited(|budget| Player::from(Level::Perfect).chances(game, &mut self.solver, budget));
        let replies = Vec::from_iter((0..7).filter(|&reply| chances[reply] > 0.0));
        let share = replies.iter().map(|&reply| self.share(&extended(game, reply))).sum::<f64>()
            / replies.len() as f64;
        self.shares.insert(position, share);
        share
    }
}

fn exceptions() -> impl Iterator<Item = (Game, Column)> {
    let is_exception = |game: &Game| {
        Repertoire::bundled().move_at(game.position()).unwrap().line.family.is_against_perfect()
    };
    learned().filter(move |(game, _)| is_exception(game))
}

#[test]
fn a_learner_who_knows_only_the_words_and_the_exceptions_wins_against_every_reply_of_perfect() {
    let (repertoire, mut walk) = (Repertoire::bundled(), Walk::new(Learner::knowing(learned())));
    assert_eq!(walk.share(&Game::new()), 1.0);
    for game in &walk.turns {
        let last = game.cells().last().map(|cell| cell.column.index());
        let advised =
            Vec::from_iter(repertoire.advice(game).unwrap().columns().into_iter().map(Column::index));
        assert_eq!(advised, walk.learner.moves(Grid::of(game, game.len()), last), "{game}");
        assert!(repertoire.stage(game).is_some(), "{game}");
    }
    let met = HashSet::<u64>::from_iter(walk.turns.iter().map(|game| game.position().key()));
    assert!(exceptions().all(|(game, _)| met.contains(&game.position().key())));
}

#[test]
fn the_first_forty_win_two_games_in_five_and_the_share_that_is_shown_is_never_too_high() {
    for (count, least) in [(0, 0.0), (15, 2.0 / 7.0), (35, 0.4), (40, 0.4)] {
        let known = HashSet::<u64>::from_iter(learned().take(count).map(|(game, _)| game.position().key()));
        let shown = Repertoire::bundled().share_won(&|position| known.contains(&position.key()));
        let won = Walk::new(Learner::knowing(learned().take(count))).share(&Game::new());
        println!("{count} moves win {shown:.3} by the page's count, and {won:.3} in play");
        assert!(least <= shown + 1e-9 && shown <= won + 1e-9, "{count} moves: {shown} shown, {won} won");
    }
    assert_eq!(Repertoire::bundled().share_won(&|_| true), 1.0);
}

#[test]
fn the_readme_gives_the_count_of_exceptions() {
    let count = exceptions().count();
    assert!(
        count < 209 && include_str!("../../../README.md").contains(&format!("{count} exceptions")),
        "{count}"
    );
}

#[test]
fn the_first_two_families_are_won_by_their_own_moves_in_as_many_games_as_they_say() {
    let repertoire = Repertoire::bundled();
    for family in [Family::Neighbour, Family::Tower] {
        let is_known = |position| repertoire.move_at(position).unwrap().line.family == family;
        assert!((7.0 * repertoire.share_won(&is_known) - f64::from(family.sevenths())).abs() < 1e-9);
        assert!(
            Family::ALL
                .into_iter()
                .all(|other| repertoire.wins_family(other, &is_known) == (other == family))
        );
    }
}

#[test]
fn an_ending_is_won_by_the_rule_alone() {
    let (repertoire, mut walk) = (Repertoire::bundled(), Walk::new(Learner::knowing(std::iter::empty())));
    let lines = repertoire.lines().iter().filter(|line| line.name.family.is_against_perfect());
    for game in lines.flat_map(|line| &line.variations).map(|variation| &variation.game) {
        let mut turns = (0..game.len()).step_by(2).map(|moves| game.prefix(moves));
        let ending = turns.find(|turn| repertoire.stage(turn) == Some(Stage::Ending)).unwrap();
        assert_eq!(walk.share(&ending), 1.0, "{ending}");
    }
}

#[test]
fn the_rule_does_not_play_on_top_under_a_threat_of_its_own() {
    let game = game("44444363755557333656662422");
    let moves = Vec::from_iter(Plan::FOLLOW_UP.advice(&game).unwrap().columns().map(Column::index));
    assert!(
        !moves.contains(&1) && moves == Learner(HashMap::new()).moves(Grid::of(&game, game.len()), Some(1))
    );
}

#[test]
fn every_objection_is_true_of_its_board_and_of_the_mirror() {
    let (mut solver, mut count) = (solver_with_book(), 0);
    for game in exceptions().flat_map(|(game, _)| [game.mirrored(), game]) {
        let Some(objection) = Repertoire::bundled().move_at(game.position()).unwrap().objection else {
            continue;
        };
        let end = extended(&extended(&game, objection.by_rule.index()), objection.reply.index());
        assert_ne!(score(&mut solver, end.position()).prospect(), Prospect::Win, "{end}");
        let (before, after) = (Grid::of(&game, game.len()), Grid::of(&end, end.len()));
        match objection.kind(game.position()).unwrap() {
            ObjectionKind::TwoThreats(_) => assert!(after.wins(1).len() > 1),
            ObjectionKind::Threat(squares) => {
                let mut squares = squares.cells().map(|cell| (cell.column.index(), cell.row.index()));
                assert!(squares.all(|square| after.is_threat(square, 1) && !before.is_threat(square, 1)));
            }
            ObjectionKind::Takes => {
                assert_eq!(objection.square(game.position()), end.cells().last().copied())
            }
        }
        count += 1;
    }
    assert!(count > 80, "{count}");
}

#[test]
fn the_second_and_third_moves_answer_every_reply_and_each_poor_start_has_an_answer_all_of_them_best() {
    let (repertoire, mut solver) = (Repertoire::bundled(), solver_with_book());
    let mut assert_best = |game: &Game| {
        let after = extended(game, repertoire.advice(game).unwrap().columns()[0].index());
        assert_eq!(-score(&mut solver, after.position()), score(&mut solver, game.position()), "{game}");
        after
    };
    for reply in 0..7 {
        let second = assert_best(&extended(&game("4"), reply));
        for reply in 0..7 {
            assert_best(&extended(&second, reply));
        }
    }
    for start in ["1", "2", "3", "5", "6", "7"] {
        assert!(repertoire.move_at(position(start)).is_some());
    }
    let as_second =
        learned().filter(|(game, _)| game.len() % 2 == 1 && game.cells()[0].column != Column::CENTRE);
    assert_eq!(as_second.map(|(game, _)| assert_best(&game)).count(), 9);
}

#[test]
fn lines_are_a_days_work_and_against_perfect_each_game_keeps_to_the_advice_and_is_won() {
    let (repertoire, lines) = (Repertoire::bundled(), Repertoire::bundled().lines());
    for line in lines {
        let moves: Vec<_> = line.variations.iter().map(|variation| variation.new_moves.len()).collect();
        assert!(
            !moves.contains(&0) && (3..=9).contains(&moves.iter().sum::<usize>()),
            "{} {moves:?}",
            line.name
        );
        for variation in line.variations.iter().filter(|_| line.name.family.is_against_perfect()) {
            let game = &variation.game;
            assert!(game.position().is_over() && game.len() % 2 == 1 && repertoire.departure(game).is_none());
        }
    }
    assert_eq!(lines.iter().map(|line| line.name).collect::<HashSet<_>>().len(), lines.len());
    assert!(Family::ALL.iter().all(|&family| lines.iter().any(|line| line.name.family == family)));
}

#[test]
fn a_departure_is_the_first_move_that_strays() {
    let left = |moves| {
        let departure = Repertoire::bundled().departure(&game(moves))?;
        Some((
            departure.number,
            matches!(departure.advice, Advice::Learned(_)),
            departure.advice.columns()[0],
        ))
    };
    assert_eq!(left("44444"), None, "it goes on");
    assert_eq!(left("4434"), Some((3, false, column(4))));
    assert_eq!(left("4444411"), Some((7, true, column(5))));
    assert_eq!(left("4444415"), None);
    assert_eq!(left("44411"), None, "the reply was not one of Perfect's");
    assert_eq!(Repertoire::bundled().stage(&game("4441")), None);
}

#[test]
fn the_defence_has_forty_sound_moves_and_what_it_says_of_each_trap_is_true() {
    let (mut solver, mut count) = (solver_with_book(), 0);
    for (game, column) in learned() {
        let known = Repertoire::bundled().move_at(game.position()).unwrap();
        if known.line.family != Family::Defence {
            continue;
        }
        let after = extended(&game, column.index());
        assert_eq!(
            (-score(&mut solver, after.position())).prospect(),
            score(&mut solver, game.position()).prospect()
        );
        let trap = known.trap.unwrap();
        let end = extended(&extended(&after, trap.error.index()), trap.answer.index());
        assert_eq!(-score(&mut solver, end.position()), trap.score, "{end}");
        let chance = |rating| {
            let player = RatedPlayer::new(rating).unwrap();
            Budget::unlimited(|budget| player.chances(&after, &mut solver, budget))[trap.error.index()]
        };
        let percent = 25.0 * [600, 800, 1000, 1200].map(chance).iter().sum::<f64>();
        assert!((percent - f64::from(trap.percent)).abs() <= 0.5, "{end}");
        count += 1;
    }
    assert_eq!(count, 40);
}

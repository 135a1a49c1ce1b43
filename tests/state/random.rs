//! Thousands of random events against a model that counts wins for itself.

use four_engine::{Game, Level, Side};
use four_in_a_row::search::{Answer, Question, Reply};
use four_in_a_row::state::{Event, Round, Starter, Step};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use crate::harness::{Tab, column};

#[derive(Clone, Debug)]
enum Action {
    Send(Event),
    Level(usize),
    Starter(usize),
    TwoPlayers(bool),
    Answer(u8),
    /// Repeats the id of so many requests ago.
    LateAnswer(u32, u8),
    Reload,
}

fn action() -> impl Strategy<Value = Action> {
    let rare = vec![
        Event::NewGame,
        Event::Unpark,
        Event::Hint,
        Event::Review,
        Event::BestLine,
        Event::WorkerFailed,
        Event::RetryWorker,
        Event::Study(Step::Back),
        Event::Study(Step::PlayOn),
        Event::Study(Step::Close),
    ];
    prop_oneof![
        // A narrow choice of columns makes wins and full columns common.
        30 => (1..=3u8).prop_map(|number| Action::Send(Event::Drop(column(number)))),
        30 => (1..=7u8).prop_map(Action::Answer),
        4 => (1..4u32, 1..=7u8).prop_map(|(age, number)| Action::LateAnswer(age, number)),
        4 => Just(Action::Send(Event::Undo)),
        3 => Just(Action::Send(Event::Redo)),
        12 => proptest::sample::select(rare).prop_map(Action::Send),
        1 => "moves=[1-8]{0,8}(&first=computer)?(&players=[12])?".prop_map(|link| Action::Send(Event::Link(link))),
        1 => (0..6usize).prop_map(Action::Level),
        1 => (0..3usize).prop_map(Action::Starter),
        1 => proptest::bool::weighted(0.1).prop_map(Action::TwoPlayers),
        2 => Just(Action::Reload),
    ]
}

/// What the model knows of a game on the board or set aside.
#[derive(Clone, Copy, Default)]
struct Known {
    is_own: bool,
    can_count: bool,
    has_been_played: bool,
}

#[derive(Default)]
struct Model {
    current: Known,
    parked: Vec<Known>,
    wins: u32,
}

impl Model {
    fn unpark(&mut self, before: Option<&Round>) {
        if let Some(parked) = self.parked.pop() {
            if self.current.is_own {
                self.interrupt(before);
            }
            self.current = parked;
        }
    }

    fn interrupt(&mut self, before: Option<&Round>) {
        if self.current.has_been_played && before.is_some_and(|round| !round.is_over()) {
            self.parked.push(self.current);
        }
        self.current = Known::default();
    }
}

fn perform(tab: &mut Tab, model: &mut Model, action: Action) {
    let before = tab.session.round().cloned();
    let played = |tab: &Tab| tab.session.round().map_or(0, Round::played);
    let (played_before, id) = (played(tab), tab.request.as_ref().map_or(0, |request| request.id));
    let answer = |id, number| Event::Reply(Reply { id, answer: Answer::Move(column(number)) });
    match action {
        Action::Send(Event::Drop(column)) => {
            let accepts = tab.status() == "Your turn" && tab.session.scene().takes(column);
            tab.send(Event::Drop(column));
            assert!(!accepts || played(tab) == played_before + 1, "a drop was refused on the player's turn");
            assert!(
                played(tab) == played_before || before.unwrap().awaits_human(),
                "the player moved for the computer"
            );
            model.current.has_been_played |= played(tab) > played_before;
        }
        Action::Answer(number) => {
            tab.send(answer(id, number));
            let moved = played(tab) - played_before;
            assert!(
                moved == 0 || (moved == 1 && before.unwrap().awaits_computer()),
                "the computer moved out of turn"
            );
            model.current.has_been_played |= moved == 1;
            tab.send(answer(id, number));
            assert_eq!(played(tab), played_before + moved, "the computer moved twice");
        }
        Action::LateAnswer(age, number) => {
            tab.send(answer(id.wrapping_sub(age), number));
            assert_eq!(played(tab), played_before, "a late move landed");
        }
        Action::Send(event) => {
            let opens = |link: &str| {
                link[6..].split('&').next().unwrap().parse::<Game>().is_ok_and(|game| !game.is_empty())
            };
            match &event {
                Event::NewGame => {
                    model.current = Known { is_own: true, can_count: true, has_been_played: false }
                }
                Event::Unpark => model.unpark(before.as_ref()),
                Event::Link(link) if opens(link) => model.interrupt(before.as_ref()),
                Event::Study(Step::PlayOn)
                    if tab.session.study().is_some_and(|study| !study.shown().position().is_over()) =>
                {
                    model.interrupt(before.as_ref())
                }
                _ => {}
            }
            tab.send(event);
        }
        Action::Level(index) => tab.set(|settings| settings.level = Level::ALL[index]),
        Action::Starter(index) => tab.set(|settings| settings.starter = Starter::ALL[index]),
        Action::TwoPlayers(two) => tab.set(|settings| settings.two_players = two),
        Action::Reload => {
            tab.reload();
            assert_eq!(tab.session.round(), before.as_ref(), "a reload changed the game");
        }
    }
}

fn check(tab: &Tab, model: &mut Model) {
    let scene = tab.session.scene();
    let position = scene.game.position();
    assert_eq!(scene.game.to_string().parse().as_ref(), Ok(&scene.game));
    assert!(position.discs(Side::First).count() - position.discs(Side::Second).count() <= 1);

    let asks_for_a_move = tab
        .request
        .as_ref()
        .is_some_and(|request| matches!(&request.question, Question::Move(game, _) if *game == scene.game));
    assert_eq!(scene.status == "Thinking", asks_for_a_move);

    if scene.status == "You win" && std::mem::take(&mut model.current.can_count) {
        model.wins += 1;
    }
    assert_eq!(tab.wins(), model.wins);
    assert_eq!(tab.disk.read("wins").map_or(0, |wins| wins.parse().unwrap()), model.wins);
}

#[test]
fn the_board_stays_legal_the_computer_moves_once_and_each_win_counts_once() {
    let config = ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let wins = std::cell::Cell::new(0);
    let run = TestRunner::new(config).run(&proptest::collection::vec(action(), 500..1000), |actions| {
        let (mut tab, mut model) = (Tab::new(), Model::default());
        for action in actions {
            perform(&mut tab, &mut model, action);
            check(&tab, &mut model);
        }
        wins.set(wins.get() + model.wins);
        Ok(())
    });
    run.unwrap();
    assert!(wins.get() > 40, "too few wins to prove much: {}", wins.get());
}

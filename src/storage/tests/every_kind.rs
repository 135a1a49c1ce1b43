//! Version 3 of storage and version 4 of the export file. A kind is stored as its place and its fields' order, so this
//! fails if either is changed.

use four_engine::{Helper, Level, Player, RatedPlayer};

use super::migration::device_with;
use crate::app::tests::harness::Tab;
use crate::model::clock::{Day, Time};
use crate::model::game::lineup::Colour;
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::pairing::{Handicap, Pairing};
use crate::model::game::person::Person;
use crate::model::game::rival::Rival;
use crate::model::game::series::{GameKey, Line};
use crate::model::game::tally::Ending;
use crate::model::people::friend::known::Step;
use crate::model::record::experience::Experience;
use crate::model::record::fact::{
    Delivery, Effort, Encounter, Fact, FactKind, FriendLine, FriendResignation, GameDeletion, NameRevision,
    SavedStudy,
};
use crate::model::record::game_result::GameResult;
use crate::model::record::unlisted_games::UnlistedGames;

fn facts() -> Vec<Fact> {
    let (moves, day) = (Moves::of(&"1212121".parse().unwrap()), Day(20_800));
    let game = |rival| GameResult {
        replays: 1,
        ending: Ending::Win,
        is_unaided: false,
        moves,
        rival,
        origin: Origin::Own,
        moves_second: false,
        plays_yellow: true,
        given_discs: 4,
        is_resigned: false,
        day,
        device: 7,
        unaided_ending: Some(Ending::Draw),
    };
    let people = [Person::new(Person::OWNER, String::new()), Person::new(9, "Zoë".into())];
    let handicap = Some(Handicap { colour: Colour::Yellow, helper: Helper::Strong, has_sole_help: true });
    let pairing =
        Pairing { match_id: 8, wins_needed: 2, yellow_starts: true, people, has_fair_start: true, handicap };
    let unlisted =
        UnlistedGames { until: 5, levels: [[4, 3, 2, 1]; 6], extra_wins: 6, best_streak: 7, listed: vec![8] };
    let key = GameKey { series: 3, round: 4, given_discs: 2 };
    let (line, delivery) = (Line { key, moves }, Delivery { is_sent: true, revision: 2, is_dropped: false });
    let kinds = [
        FactKind::Game(game(Rival::Computer(Level::Hard.into()))),
        FactKind::Game(game(Rival::People(Some(Box::new(pairing))))),
        FactKind::Forfeit { game: 99, computer: Player::Rated(RatedPlayer::WEAKEST) },
        FactKind::GameDeletion(GameDeletion { revision: 2, is_undone: true, rewrites: 3, moves }),
        FactKind::UnlistedGames(Box::new(unlisted)),
        FactKind::WinCount { device: Some(7), wins: 3 },
        FactKind::Puzzle { is_missed: true, difficulty: 900 },
        FactKind::Daily { day, zone: 13 },
        FactKind::LessonStep,
        FactKind::GameSearched,
        FactKind::Mistake(moves),
        FactKind::MistakeTry { mistake: 11, day, is_solved: true },
        FactKind::Study(Box::new(SavedStudy {
            replaces: 50,
            yellow_starts: true,
            name: "Trap".into(),
            tree: "4(3)5".into(),
        })),
        FactKind::Unrated(Encounter::Missed),
        FactKind::Mended,
        FactKind::DailyOffItsDay,
        FactKind::MistakeAgain { mistake: 11, moves },
        FactKind::OpeningTry { after: 12, day, is_remembered: true },
        FactKind::FriendLine(Box::new(FriendLine { delivery, line })),
        FactKind::FriendSeat { revision: 3, plays_yellow: true },
        FactKind::FriendName(Box::new(NameRevision { is_typed: true, revision: 2, name: "Ben".into() })),
        FactKind::Experience { answer: Experience::Good, device: 7 },
        FactKind::DailyEffort(Effort { misses: 2, hints: 3 }),
        FactKind::SamePerson([9, 10]),
        FactKind::FriendResignation(Box::new(FriendResignation {
            delivery,
            game: key,
            colour: Colour::Yellow,
        })),
        FactKind::FriendResult { game: key, ending: Ending::Draw },
    ];
    let fact = |(kind, number)| {
        let id = if matches!(kind, FactKind::FriendResignation(_)) {
            Step::Resignation(key, Colour::Yellow).id()
        } else if matches!(kind, FactKind::FriendLine(_)) {
            line.id()
        } else {
            number
        };
        Fact { time: Time(day.start().0 + number), id, kind }
    };
    kinds.into_iter().zip(1..).map(fact).collect()
}

#[test]
fn it_opens_whole_from_storage_from_a_file_and_from_a_copied_text() {
    let fixture = |name: &str| std::fs::read_to_string(format!("tests/fixtures/v3/{name}")).unwrap();
    let imported = |name| {
        let mut tab = Tab::new();
        tab.import(fixture(name));
        tab.back_to_my_game();
        tab
    };
    for tab in [
        Tab::open(&device_with(2, &fixture("storage.json"))),
        imported("export.json"),
        imported("copied.txt"),
    ] {
        assert_eq!(tab.profile().facts.iter().as_slice(), facts());
        assert_eq!(
            (tab.wins(), tab.moves(), tab.level(), &*tab.player()),
            (33, "4453", Level::Classic, "Ann")
        );
    }
}

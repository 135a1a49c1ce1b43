//! A fact as one short line: a tag for its kind, then its id, order and fields as base-64 numbers.

use four_engine::{Level, RatedPlayer};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::model::clock::Day;
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::pairing::Pairing;
use crate::model::game::person::Person;
use crate::model::game::tally::Ending;
use crate::model::record::experience::Experience;
use crate::model::record::fact::{
    Effort, Encounter, Fact, FactKind, FriendLine, GameKey, NameRevision, SavedStudy, UnknownFact,
};
use crate::model::record::facts::MAX_ORDER;
use crate::model::record::game_result::GameResult;
use crate::model::record::old_totals::OldTotals;

const DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
const ENDINGS: [Ending; 3] = [Ending::Loss, Ending::Draw, Ending::Win];

/// A tag is a word of ASCII letters. A new kind's tag begins with a capital if the fact outlives Reset, so that a
/// release which does not know the kind keeps it too.
pub(crate) fn write(fact: &Fact) -> String {
    let (tag, fields): (&str, Vec<u128>) = match &fact.kind {
        FactKind::Game(game) => {
            ("g", vec![flags(game).into(), game.day.0.into(), game.device.into(), game.moves.0])
        }
        FactKind::OldTotals(old) => {
            let counts =
                [old.extra_wins, old.best_streak].into_iter().chain(old.levels.into_iter().flatten());
            let ids = [old.until].into_iter().chain(old.listed.iter().copied());
            ("o", counts.map(u128::from).chain(ids.map(u128::from)).collect())
        }
        FactKind::UnlistedWins(wins) => ("w", vec![(*wins).into()]),
        FactKind::Puzzle { is_missed, difficulty } => ("p", vec![(!is_missed).into(), (*difficulty).into()]),
        FactKind::Daily { day, zone } => ("d", vec![day.0.into(), (*zone).into()]),
        FactKind::LessonStep => ("l", vec![]),
        FactKind::GameSearched => ("c", vec![]),
        FactKind::Mistake(moves) => ("m", vec![moves.0]),
        FactKind::MistakeTry { mistake, day, is_solved } => {
            ("t", vec![(*mistake).into(), day.0.into(), (*is_solved).into()])
        }
        FactKind::Study(study) => ("s", vec![study.replaces.into(), study.yellow_starts.into()]),
        FactKind::StreakBefore(streak) => ("streak", vec![(*streak).into()]),
        FactKind::PlayedYellow => ("yellow", vec![]),
        FactKind::Unrated(encounter) => ("seen", vec![*encounter as u128]),
        FactKind::Mended => ("mended", vec![]),
        FactKind::DailyOffItsDay => ("late", vec![]),
        FactKind::MistakeAgain { mistake, moves } => ("again", vec![(*mistake).into(), moves.0]),
        FactKind::EvenMatch(player) => ("match", vec![player.rating().into()]),
        FactKind::FirstEnding(ending) => ("first", vec![*ending as u128]),
        FactKind::OpeningTry { position, day, is_remembered } => {
            ("opening", vec![(*position).into(), day.0.into(), (*is_remembered).into()])
        }
        FactKind::Pairing(pairing) => {
            let Pairing { match_id, wins_needed, yellow_starts, people: [blue, yellow] } = &**pairing;
            let fields = [*match_id, (*wins_needed).into(), (*yellow_starts).into(), blue.id, yellow.id];
            ("pair", fields.map(u128::from).into())
        }
        FactKind::FriendLine(line) => {
            let FriendLine { is_sent, revision, is_dropped, game: GameKey { series, round }, moves } = **line;
            (
                "Line",
                vec![
                    series.into(),
                    round.into(),
                    moves.0,
                    is_sent.into(),
                    revision.into(),
                    is_dropped.into(),
                ],
            )
        }
        FactKind::FriendSeat { plays_yellow } => ("Seat", vec![(*plays_yellow).into()]),
        FactKind::FriendName(given) => ("Name", vec![given.is_typed.into(), given.revision.into()]),
        FactKind::Experience(experience) => ("experience", vec![*experience as u128]),
        FactKind::DailyEffort(effort) => ("effort", vec![effort.misses.into(), effort.hints.into()]),
        FactKind::Unknown(unknown) => (&unknown.tag, vec![]),
    };
    let mut line = String::from(tag);
    for number in [fact.id.into(), fact.order.into()].into_iter().chain(fields) {
        line.push(' ');
        let digits = (u128::BITS - number.leading_zeros()).div_ceil(6).max(1);
        line.extend((0..digits).rev().map(|place| char::from(DIGITS[(number >> (6 * place)) as usize % 64])));
    }
    let name = |name| format!(" {}", utf8_percent_encode(name, NON_ALPHANUMERIC));
    if let FactKind::Study(study) = &fact.kind {
        line += &format!(" {}{}", study.tree, name(&study.name));
    } else if let FactKind::Pairing(pairing) = &fact.kind {
        line.extend(pairing.people.iter().map(|person| name(&person.name)));
    } else if let FactKind::FriendName(given) = &fact.kind {
        line += &name(&given.name);
    } else if let FactKind::Unknown(unknown) = &fact.kind {
        line.extend(unknown.fields.iter().flat_map(|field| [" ", field]));
    }
    line
}

/// Whether `89f14d3` knows this kind. Every newly added kind must return false.
pub(crate) fn is_original(kind: &FactKind) -> bool {
    match kind {
        FactKind::Game(_)
        | FactKind::OldTotals(_)
        | FactKind::UnlistedWins(_)
        | FactKind::Puzzle { .. }
        | FactKind::Daily { .. }
        | FactKind::LessonStep
        | FactKind::GameSearched
        | FactKind::Mistake(_)
        | FactKind::MistakeTry { .. }
        | FactKind::Study(_) => true,
        FactKind::StreakBefore(_)
        | FactKind::PlayedYellow
        | FactKind::Unrated(_)
        | FactKind::Mended
        | FactKind::DailyOffItsDay
        | FactKind::MistakeAgain { .. }
        | FactKind::EvenMatch(_)
        | FactKind::FirstEnding(_)
        | FactKind::OpeningTry { .. }
        | FactKind::Pairing(_)
        | FactKind::FriendLine(_)
        | FactKind::FriendSeat { .. }
        | FactKind::FriendName(_)
        | FactKind::Experience(_)
        | FactKind::DailyEffort(_)
        | FactKind::Unknown(_) => false,
    }
}

/// Returns `None` if the line is damaged.
pub(crate) fn read(line: &str) -> Option<Fact> {
    let mut fields = Fields(line.split(' '));
    let (tag, id, order) = (fields.0.next()?, fields.number()?, fields.number()?);
    let kind = match tag {
        "g" => FactKind::Game(fields.game()?),
        "o" => FactKind::OldTotals(Box::new(fields.old_totals()?)),
        "w" => FactKind::UnlistedWins(fields.number()?),
        "p" => FactKind::Puzzle { is_missed: !fields.flag()?, difficulty: fields.number()? },
        "d" => FactKind::Daily { day: fields.day()?, zone: fields.number()? },
        "l" => FactKind::LessonStep,
        "c" => FactKind::GameSearched,
        "m" => FactKind::Mistake(Moves(fields.number()?)),
        "t" => {
            FactKind::MistakeTry { mistake: fields.number()?, day: fields.day()?, is_solved: fields.flag()? }
        }
        "s" => FactKind::Study(Box::new(fields.study()?)),
        "streak" => FactKind::StreakBefore(fields.number()?),
        "yellow" => FactKind::PlayedYellow,
        "seen" => FactKind::Unrated(*Encounter::ALL.get(fields.number::<usize>()?)?),
        "mended" => FactKind::Mended,
        "late" => FactKind::DailyOffItsDay,
        "again" => FactKind::MistakeAgain { mistake: fields.number()?, moves: Moves(fields.number()?) },
        "match" => FactKind::EvenMatch(RatedPlayer::new(fields.number()?).ok()?),
        "first" => FactKind::FirstEnding(*ENDINGS.get(fields.number::<usize>()?)?),
        "opening" => FactKind::OpeningTry {
            position: fields.number()?,
            day: fields.day()?,
            is_remembered: fields.flag()?,
        },
        "pair" => FactKind::Pairing(Box::new(fields.pairing()?)),
        "Line" => FactKind::FriendLine(Box::new(FriendLine {
            game: GameKey { series: fields.number()?, round: fields.number()? },
            moves: Moves(fields.number()?),
            is_sent: fields.flag()?,
            revision: fields.number()?,
            is_dropped: fields.flag()?,
        })),
        "Seat" => FactKind::FriendSeat { plays_yellow: fields.flag()? },
        "Name" => FactKind::FriendName(Box::new(NameRevision {
            is_typed: fields.flag()?,
            revision: fields.number()?,
            name: fields.name()?,
        })),
        "experience" => FactKind::Experience(*Experience::ALL.get(fields.number::<usize>()?)?),
        "effort" => FactKind::DailyEffort(Effort { misses: fields.number()?, hints: fields.number()? }),
        _ => FactKind::Unknown(Box::new(fields.unknown(tag)?)),
    };
    (fields.0.next().is_none() && order <= MAX_ORDER).then_some(Fact { id, order, kind })
}

fn flags(game: &GameResult) -> u32 {
    game.ending as u32
        | (game.level as u32) << 2
        | (game.origin as u32) << 5
        | u32::from(game.two_players) << 7
        | u32::from(game.yellow_starts) << 8
        | u32::from(game.assisted) << 9
        | u32::from(game.replays) << 10
}

fn number(text: &str) -> Option<u128> {
    let digit = |symbol: u8| match symbol {
        b'0'..=b'9' => Some(symbol - b'0'),
        b'A'..=b'Z' => Some(symbol - b'A' + 10),
        b'a'..=b'z' => Some(symbol - b'a' + 36),
        b'-' => Some(62),
        b'_' => Some(63),
        _ => None,
    };
    let number =
        text.bytes().try_fold(0, |number: u128, symbol| Some(number << 6 | u128::from(digit(symbol)?)));
    number.filter(|_| (1..=21).contains(&text.len()))
}

struct Fields<'a>(std::str::Split<'a, char>);

impl Fields<'_> {
    fn number<T: TryFrom<u128>>(&mut self) -> Option<T> {
        number(self.0.next()?)?.try_into().ok()
    }

    fn flag(&mut self) -> Option<bool> {
        self.number().filter(|&flag: &u32| flag <= 1).map(|flag| flag == 1)
    }

    fn day(&mut self) -> Option<Day> {
        self.number().map(Day).filter(|&day| day <= Day::LAST)
    }

    fn name(&mut self) -> Option<String> {
        Some(percent_decode_str(self.0.next()?).decode_utf8_lossy().into_owned())
    }

    fn pairing(&mut self) -> Option<Pairing> {
        let (match_id, wins_needed, yellow_starts) = (self.number()?, self.number()?, self.flag()?);
        let (blue, yellow) = (self.number()?, self.number()?);
        let people = [Person::new(blue, self.name()?), Person::new(yellow, self.name()?)];
        Some(Pairing { match_id, wins_needed, yellow_starts, people })
    }

    fn game(&mut self) -> Option<GameResult> {
        let flags = self.number::<u32>()? as usize;
        Some(GameResult {
            ending: *ENDINGS.get(flags & 3)?,
            level: *Level::ALL.get(flags >> 2 & 7)?,
            origin: *Origin::ALL.get(flags >> 5 & 3)?,
            two_players: flags >> 7 & 1 == 1,
            yellow_starts: flags >> 8 & 1 == 1,
            assisted: flags >> 9 & 1 == 1,
            replays: (flags >> 10).try_into().ok()?,
            day: self.day()?,
            device: self.number()?,
            moves: Moves(self.number()?),
        })
    }

    fn old_totals(&mut self) -> Option<OldTotals> {
        let mut old =
            OldTotals { extra_wins: self.number()?, best_streak: self.number()?, ..OldTotals::default() };
        for count in old.levels.as_flattened_mut() {
            *count = self.number()?;
        }
        old.until = self.number()?;
        for id in &mut self.0 {
            old.listed.push(number(id)?.try_into().ok()?);
        }
        Some(old)
    }

    fn unknown(&mut self, tag: &str) -> Option<UnknownFact> {
        let fields: Vec<String> = self.0.by_ref().map(str::to_owned).collect();
        let is_word = !tag.is_empty() && tag.bytes().all(|symbol| symbol.is_ascii_alphabetic());
        // A semicolon would end the line in a batch.
        (is_word && !fields.iter().any(|field| field.contains(';')))
            .then(|| UnknownFact { tag: tag.into(), fields })
    }

    fn study(&mut self) -> Option<SavedStudy> {
        Some(SavedStudy {
            replaces: self.number()?,
            yellow_starts: self.flag()?,
            tree: self
                .0
                .next()
                .filter(|tree| tree.bytes().all(|symbol| b"1234567()".contains(&symbol)))?
                .to_owned(),
            name: self.name()?,
        })
    }
}

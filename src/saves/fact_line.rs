//! A fact as one short line: a letter for its kind, then its id, order and fields as base-64 numbers.

use four_engine::Level;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::state::Ending;
use crate::state::clock::Day;
use crate::state::facts::{Body, Fact, GameResult, Moves, OldTotals, Origin, SavedStudy};

const DIGITS: &[u8; 64] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
/// Far beyond any real record, and leaves room to go on counting.
const MAX_ORDER: u32 = 1 << 30;

pub(super) fn write(fact: &Fact) -> String {
    let (kind, fields): (char, Vec<u128>) = match &fact.body {
        Body::Game(game) => {
            ('g', vec![flags(game).into(), game.day.0.into(), game.device.into(), game.moves.0])
        }
        Body::OldTotals(old) => {
            let counts =
                [old.extra_wins, old.best_streak].into_iter().chain(old.levels.into_iter().flatten());
            let ids = [old.until].into_iter().chain(old.listed.iter().copied());
            ('o', counts.map(u128::from).chain(ids.map(u128::from)).collect())
        }
        Body::UnlistedWins(wins) => ('w', vec![(*wins).into()]),
        Body::Puzzle { is_solved, difficulty } => ('p', vec![(*is_solved).into(), (*difficulty).into()]),
        Body::Daily { day, zone } => ('d', vec![day.0.into(), (*zone).into()]),
        Body::LessonStep => ('l', vec![]),
        Body::GameSearched => ('c', vec![]),
        Body::Mistake(moves) => ('m', vec![moves.0]),
        Body::MistakeTry { mistake, day, is_solved } => {
            ('t', vec![(*mistake).into(), day.0.into(), (*is_solved).into()])
        }
        Body::Study(study) => ('s', vec![study.replaces.into(), study.yellow_starts.into()]),
    };
    let mut line = String::from(kind);
    for number in [fact.id.into(), fact.order.into()].into_iter().chain(fields) {
        line.push(' ');
        let digits = (u128::BITS - number.leading_zeros()).div_ceil(6).max(1);
        line.extend((0..digits).rev().map(|place| char::from(DIGITS[(number >> (6 * place)) as usize % 64])));
    }
    if let Body::Study(study) = &fact.body {
        line += &format!(" {} {}", study.tree, utf8_percent_encode(&study.name, NON_ALPHANUMERIC));
    }
    line
}

/// `None` if it is damaged.
pub(super) fn read(line: &str) -> Option<Fact> {
    let mut fields = Fields(line.split(' '));
    let (kind, id, order) = (fields.0.next()?, fields.number()?, fields.number()?);
    let body = match kind {
        "g" => Body::Game(fields.game()?),
        "o" => Body::OldTotals(Box::new(fields.old_totals()?)),
        "w" => Body::UnlistedWins(fields.number()?),
        "p" => Body::Puzzle { is_solved: fields.flag()?, difficulty: fields.number()? },
        "d" => Body::Daily { day: fields.day()?, zone: fields.number()? },
        "l" => Body::LessonStep,
        "c" => Body::GameSearched,
        "m" => Body::Mistake(Moves(fields.number()?)),
        "t" => Body::MistakeTry { mistake: fields.number()?, day: fields.day()?, is_solved: fields.flag()? },
        "s" => Body::Study(Box::new(fields.study()?)),
        _ => return None,
    };
    (fields.0.next().is_none() && order <= MAX_ORDER).then_some(Fact { id, order, body })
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

    fn game(&mut self) -> Option<GameResult> {
        let flags = self.number::<u32>()? as usize;
        Some(GameResult {
            ending: *[Ending::Loss, Ending::Draw, Ending::Win].get(flags & 3)?,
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

    fn study(&mut self) -> Option<SavedStudy> {
        Some(SavedStudy {
            replaces: self.number()?,
            yellow_starts: self.flag()?,
            tree: self
                .0
                .next()
                .filter(|tree| tree.bytes().all(|symbol| b"1234567()".contains(&symbol)))?
                .to_owned(),
            name: percent_decode_str(self.0.next()?).decode_utf8_lossy().into_owned(),
        })
    }
}

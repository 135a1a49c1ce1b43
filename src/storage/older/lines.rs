//! Version 2 wrote a fact as one line: a tag, then its id, its place in the order of play and its fields, as numbers in
//! base 64. A game took up to six lines, whose ids were derived from the game's.

use four_engine::{Level, Player, RatedPlayer};
use percent_encoding::percent_decode_str;

use super::openings;
use crate::model::clock::Day;
use crate::model::game::moves::Moves;
use crate::model::game::origin::Origin;
use crate::model::game::pairing::Pairing;
use crate::model::game::person::Person;
use crate::model::game::rival::Rival;
use crate::model::game::series::{GameKey, Line};
use crate::model::game::tally::Ending;
use crate::model::id::derived_id;
use crate::model::record::experience::Experience;
use crate::model::record::fact::{
    Delivery, Effort, Encounter, FactKind, FriendLine, NameRevision, SavedStudy, UnknownFact,
};
use crate::model::record::game_result::GameResult;
use crate::model::record::unlisted_games::UnlistedGames;

const ENDINGS: [Ending; 3] = [Ending::Loss, Ending::Draw, Ending::Win];
const ORIGINS: [Origin; 3] = [Origin::Own, Origin::Shared, Origin::Practice];
const ENCOUNTERS: [Encounter; 3] = [Encounter::Seen, Encounter::Solved, Encounter::Missed];

#[derive(Clone)]
pub(super) struct OldLine {
    pub order: u32,
    pub id: u64,
    pub content: LineContent,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum LineContent {
    /// A kind that is still in use. A game lacks its details, and the first answer lacks its device.
    Fact(FactKind),
    Detail(GameDetail),
    /// Wins that were in the stored count but in no other fact.
    UnlistedWins(u32),
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum GameDetail {
    /// The streak that a device's first game continued.
    StreakBefore(u32),
    PlayedYellow,
    EvenMatch(RatedPlayer),
    /// The ending that the game had without help, before the player took it back and reached a better one.
    FirstEnding(Ending),
    Pairing(Box<Pairing>),
}

/// The ids that the details of this game have.
pub(super) fn detail_ids(game: u64) -> [u64; 5] {
    b"syefp".map(|salt| derived_id(&[salt.into(), game]))
}

/// Returns `None` if the line is damaged.
pub(super) fn read(line: &str) -> Option<OldLine> {
    let mut fields = LineFields(line.split(' '));
    let (tag, id, order) = (fields.0.next()?, fields.number()?, fields.number()?);
    let content = match tag {
        "w" => LineContent::UnlistedWins(fields.number()?),
        "streak" => LineContent::Detail(GameDetail::StreakBefore(fields.number()?)),
        "yellow" => LineContent::Detail(GameDetail::PlayedYellow),
        "match" => LineContent::Detail(GameDetail::EvenMatch(RatedPlayer::new(fields.number()?).ok()?)),
        "first" => LineContent::Detail(GameDetail::FirstEnding(fields.one_of(ENDINGS)?)),
        "pair" => LineContent::Detail(GameDetail::Pairing(Box::new(fields.pairing()?))),
        _ => LineContent::Fact(read_kind(tag, &mut fields)?),
    };
    fields.0.next().is_none().then_some(OldLine { order, id, content })
}

fn read_kind(tag: &str, fields: &mut LineFields) -> Option<FactKind> {
    Some(match tag {
        "g" => FactKind::Game(fields.game()?),
        "o" => FactKind::UnlistedGames(Box::new(fields.unlisted_games()?)),
        "p" => FactKind::Puzzle { is_missed: !fields.flag()?, difficulty: fields.number()? },
        "d" => FactKind::Daily { day: fields.day()?, zone: fields.number()? },
        "l" => FactKind::LessonStep,
        "c" => FactKind::GameSearched,
        "m" => FactKind::Mistake(Moves(fields.number()?)),
        "t" => {
            FactKind::MistakeTry { mistake: fields.number()?, day: fields.day()?, is_solved: fields.flag()? }
        }
        "s" => FactKind::Study(Box::new(fields.study()?)),
        "seen" => FactKind::Unrated(fields.one_of(ENCOUNTERS)?),
        "mended" => FactKind::Mended,
        "late" => FactKind::DailyOffItsDay,
        "again" => FactKind::MistakeAgain { mistake: fields.number()?, moves: Moves(fields.number()?) },
        "opening" => FactKind::OpeningTry {
            after: openings::key_after_move(fields.number()?),
            day: fields.day()?,
            is_remembered: fields.flag()?,
        },
        "Line" => FactKind::FriendLine(Box::new(FriendLine {
            line: Line {
                key: GameKey { series: fields.number()?, round: fields.number()?, given_discs: 0 },
                moves: Moves(fields.number()?),
            },
            delivery: Delivery {
                is_sent: fields.flag()?,
                revision: fields.number()?,
                is_dropped: fields.flag()?,
            },
        })),
        "Seat" => FactKind::FriendSeat { revision: 0, plays_yellow: fields.flag()? },
        "Name" => FactKind::FriendName(Box::new(NameRevision {
            is_typed: fields.flag()?,
            revision: fields.number()?,
            name: fields.name()?,
        })),
        "experience" => FactKind::Experience { answer: fields.one_of(Experience::ALL)?, device: 0 },
        "effort" => FactKind::DailyEffort(Effort { misses: fields.number()?, hints: fields.number()? }),
        _ => FactKind::Unknown(Box::new(fields.unknown(tag)?)),
    })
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

struct LineFields<'a>(std::str::Split<'a, char>);

impl LineFields<'_> {
    fn number<T: TryFrom<u128>>(&mut self) -> Option<T> {
        number(self.0.next()?)?.try_into().ok()
    }

    fn flag(&mut self) -> Option<bool> {
        self.number().filter(|&flag: &u32| flag <= 1).map(|flag| flag == 1)
    }

    fn one_of<T: Copy>(&mut self, all: [T; 3]) -> Option<T> {
        all.get(self.number::<usize>()?).copied()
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
        Some(Pairing { match_id, wins_needed, yellow_starts, people, ..Pairing::default() })
    }

    fn game(&mut self) -> Option<GameResult> {
        let flags = self.number::<u32>()? as usize;
        let is_set = |bit: usize| flags >> bit & 1 == 1;
        let (ending, level) = (*ENDINGS.get(flags & 3)?, *Level::ALL.get(flags >> 2 & 7)?);
        Some(GameResult {
            ending,
            origin: *ORIGINS.get(flags >> 5 & 3)?,
            rival: if is_set(7) { Rival::People(None) } else { Rival::Computer(Player::Level(level)) },
            moves_second: is_set(8),
            is_unaided: !is_set(9),
            unaided_ending: (!is_set(9)).then_some(ending),
            plays_yellow: false,
            given_discs: 0,
            is_resigned: false,
            replays: (flags >> 10).try_into().ok()?,
            day: self.day()?,
            device: self.number()?,
            moves: Moves(self.number()?),
        })
    }

    fn unlisted_games(&mut self) -> Option<UnlistedGames> {
        let mut old = UnlistedGames {
            extra_wins: self.number()?,
            best_streak: self.number()?,
            ..UnlistedGames::default()
        };
        for count in old.levels.as_flattened_mut() {
            *count = self.number()?;
        }
        old.until = self.number()?;
        for id in &mut self.0 {
            old.listed.push(number(id)?.try_into().ok()?);
        }
        Some(old)
    }

    /// Version 2 kept a line whose tag it did not know, if the tag was a word. A capital meant that it outlived Reset.
    fn unknown(&mut self, tag: &str) -> Option<UnknownFact> {
        let text = self.0.by_ref().fold(tag.to_owned(), |text, field| text + " " + field);
        let is_word = tag.len() > 1 && tag.bytes().all(|symbol| symbol.is_ascii_alphabetic());
        is_word
            .then(|| UnknownFact { outlives_reset: tag.starts_with(char::is_uppercase), bytes: text.into() })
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

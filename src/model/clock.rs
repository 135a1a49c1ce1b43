//! The device's clock. It may be wrong, so it only dates things and never decides what is kept.

use std::fmt;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

const DAY_MILLIS: i64 = 86_400_000;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// Milliseconds since the Unix epoch.
    pub millis: i64,
    /// How far local time is ahead of UTC.
    pub offset_minutes: i32,
}

/// A local date, in days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub u32);

impl Clock {
    fn local_millis(self) -> i64 {
        self.millis.saturating_add(i64::from(self.offset_minutes) * 60_000)
    }

    pub(crate) fn today(self) -> Day {
        Day((self.local_millis() / DAY_MILLIS).clamp(0, Day::LAST.0.into()) as u32)
    }

    pub(crate) fn millis_until_tomorrow(self) -> u32 {
        (DAY_MILLIS - self.local_millis().rem_euclid(DAY_MILLIS)) as u32
    }

    /// The time zone, in hours ahead of UTC-12.
    pub(crate) fn zone(self) -> u8 {
        (self.offset_minutes / 60 + 12).clamp(0, 26) as u8
    }
}

impl Day {
    /// The last day that fits in three base-64 digits of a stored fact. It is in the year 2687.
    pub(crate) const LAST: Self = Self((1 << 18) - 1);

    /// `None` before 1970 and after [`Self::LAST`].
    pub(crate) fn of(date: NaiveDate) -> Option<Self> {
        date.to_epoch_days().try_into().ok().map(Self).filter(|&day| day <= Self::LAST)
    }

    pub(crate) fn date(self) -> NaiveDate {
        NaiveDate::from_epoch_days(self.min(Self::LAST).0 as i32).unwrap_or_default()
    }

    /// Monday is 0.
    pub(crate) fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

/// Formats the day as it appears in an address: `2027-03-02`.
impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}

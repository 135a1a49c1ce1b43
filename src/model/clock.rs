//! The device's clock. It may be wrong, so it dates and orders things, but never decides what is kept.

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
#[serde(from = "u32")]
pub(crate) struct Day(pub u32);

impl From<u32> for Day {
    fn from(days: u32) -> Self {
        Self(days).min(Self::LAST)
    }
}

/// When a fact happened, in milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Time(pub u64);

impl Time {
    /// No clock gives a time that is even half of this.
    pub(crate) const LAST: Self = Self(2 * Day::LAST.start().0);

    pub(crate) fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    /// The whole hours between two times, whichever is the earlier.
    pub(crate) fn hours_from(self, other: Self) -> u64 {
        self.0.abs_diff(other.0) / (DAY_MILLIS as u64 / 24)
    }

    pub(crate) fn days_since(self, earlier: Self) -> u64 {
        self.0.saturating_sub(earlier.0) / DAY_MILLIS as u64
    }
}

impl Clock {
    pub(crate) fn time(self) -> Time {
        Time(self.millis.try_into().unwrap_or(0)).min(Day::LAST.start())
    }

    /// The local date of `time`, in this clock's time zone.
    pub(crate) fn day_of(self, time: Time) -> Day {
        Self { millis: time.min(Time::LAST).0 as i64, ..self }.today()
    }

    fn local_millis(self) -> i64 {
        self.millis.saturating_add(i64::from(self.offset_minutes) * 60_000)
    }

    pub(crate) fn today(self) -> Day {
        Day((self.local_millis() / DAY_MILLIS).clamp(0, Day::LAST.0.into()) as u32)
    }

    pub(crate) fn a_day_earlier(self) -> Self {
        Self { millis: self.millis.saturating_sub(DAY_MILLIS), ..self }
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
    /// A day in the year 2687. A clock that says a later one is taken to say this.
    pub(crate) const LAST: Self = Self((1 << 18) - 1);

    /// The midnight in UTC that begins this date.
    pub(crate) const fn start(self) -> Time {
        Time(self.0 as u64 * DAY_MILLIS as u64)
    }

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

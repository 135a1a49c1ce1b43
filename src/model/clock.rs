//! The device's clock, which may be wrong. It labels things, and never decides what is kept.

const DAY_MILLIS: i64 = 86_400_000;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Clock {
    /// Since 1970.
    pub millis: i64,
    /// How far local time is ahead of UTC.
    pub offset_minutes: i32,
}

/// A local date, in days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub u32);

impl Clock {
    pub(crate) fn today(self) -> Day {
        let local = self.millis.saturating_add(i64::from(self.offset_minutes) * 60_000);
        Day((local / DAY_MILLIS).clamp(0, Day::LAST.0.into()) as u32)
    }

    /// The time zone, in hours ahead of UTC-12.
    pub(crate) fn zone(self) -> u8 {
        (self.offset_minutes / 60 + 12).clamp(0, 26) as u8
    }
}

impl Day {
    /// In the year 2687: the most that three stored digits hold.
    pub(crate) const LAST: Self = Self((1 << 18) - 1);

    /// Monday is 0.
    pub(crate) fn weekday(self) -> u32 {
        (self.0 + 3) % 7
    }
}

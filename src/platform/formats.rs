//! Dates and numbers, as the browser writes them in the player's language.

use js_sys::Intl::{DateTimeFormatOptions, MonthFormat, WeekdayFormat, YearFormat};
use js_sys::{Date, Number};

use super::dom::browser_languages;
use crate::model::clock::Day;
use crate::text;

fn locale() -> String {
    text::language().variety(&browser_languages())
}

pub(crate) fn format_number(number: u32) -> String {
    // A number this small needs no separator. That matters on the server, which has no browser to format it.
    if number < 1000 { number.to_string() } else { Number::from(number).to_locale_string(&locale()).into() }
}

fn format_date(day: Day, choose_parts: fn(&DateTimeFormatOptions)) -> String {
    let options = DateTimeFormatOptions::new();
    options.set_time_zone("UTC");
    choose_parts(&options);
    Date::new(&(f64::from(day.0) * 86_400_000.0).into()).to_locale_date_string(&locale(), &options).into()
}

#[cfg(not(test))]
pub(crate) fn format_day(day: Day) -> String {
    format_date(day, |options| options.set_date_style(js_sys::Intl::DateTimeStyle::Medium))
}

/// Native tests have no browser to ask.
#[cfg(test)]
pub(crate) fn format_day(day: Day) -> String {
    day.to_string()
}

pub(crate) fn format_month(day: Day) -> String {
    format_date(day, |options| {
        options.set_month(MonthFormat::Long);
        options.set_year(YearFormat::Numeric);
    })
}

/// The shortest form of the weekday's name, for a calendar's column heading.
pub(crate) fn format_weekday(day: Day) -> String {
    format_date(day, |options| options.set_weekday(WeekdayFormat::Narrow))
}

//! Dates and numbers, as the browser writes them in the player's language.

use wasm_bindgen::JsValue;

use super::dom::{browser_languages, call, object};
use crate::model::clock::Day;
use crate::text;

/// Browsers keep the formatter for `toLocaleString` between calls.
fn format(value: &JsValue, method: &str, options: &[(&str, &str)]) -> Option<String> {
    let locale = text::language().variety(&browser_languages());
    call(&call(&js_sys::global(), "Object", &[value]).ok()?, method, &[&locale.into(), &object(options)])
        .ok()?
        .as_string()
}

pub(crate) fn format_number(number: u32) -> String {
    // No language groups so few digits, and the server has no browser to ask.
    let grouped = if number < 1000 { None } else { format(&number.into(), "toLocaleString", &[]) };
    grouped.unwrap_or_else(|| number.to_string())
}

fn format_date(day: Day, options: &[(&str, &str)]) -> String {
    let date = js_sys::Date::new(&(f64::from(day.0) * 86_400_000.0).into());
    format(&date, "toLocaleDateString", &[options, &[("timeZone", "UTC")]].concat()).unwrap_or_default()
}

pub(crate) fn format_day(day: Day) -> String {
    format_date(day, &[("dateStyle", "medium")])
}

pub(crate) fn format_month(day: Day) -> String {
    format_date(day, &[("month", "long"), ("year", "numeric")])
}

/// As a calendar's heading has it.
pub(crate) fn format_weekday(day: Day) -> String {
    format_date(day, &[("weekday", "narrow")])
}

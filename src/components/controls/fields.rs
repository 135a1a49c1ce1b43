//! Labelled fields.

use leptos::prelude::*;

use super::html;
use crate::browser;
use crate::components::boxed::Boxed;
use crate::text::escape;

/// `values` are fixed, and `titles` has a line for each.
#[component]
pub(crate) fn Select(
    id: &'static str,
    label: Memo<String>,
    values: Vec<&'static str>,
    titles: Memo<String>,
    chosen: Memo<String>,
    disabled: Memo<bool>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let options = {
        let values = values.clone();
        move || {
            let option = |(value, title): (&&str, &str)| {
                let selected = if chosen.with_untracked(|chosen| chosen == value) { " selected" } else { "" };
                format!("<option value=\"{value}\"{selected}>{}</option>", escape(title))
            };
            titles.with(|titles| values.iter().zip(titles.lines()).map(option).collect::<String>())
        }
    };
    let choose = move |change| {
        let value = event_target_value(&change);
        values.iter().position(|&known| known == value).into_iter().for_each(|index| on_choose.run(index));
    };
    view! {
        <div class=format!("field {id}")>
            <label for=id inner_html=html(label)></label>
            <select
                id=id
                autocomplete="off"
                disabled=disabled
                inner_html=options
                prop:value=chosen
                on:change=choose
            ></select>
        </div>
    }
    .boxed()
}

#[component]
pub(crate) fn Switch(label: Memo<String>, is_on: Memo<bool>, on_choose: Callback<usize>) -> impl IntoView {
    view! {
        <label class="field">
            <span inner_html=html(label)></span>
            <input
                type="checkbox"
                autocomplete="off"
                prop:checked=is_on
                on:change=move |change| on_choose.run(event_target_checked(&change).into())
            />
        </label>
    }
    .boxed()
}

/// A line of text with a button that submits it.
#[component]
pub(crate) fn Entry(
    id: &'static str,
    label: String,
    button: String,
    /// What the field is set to whenever this changes.
    value: Memo<String>,
    #[prop(optional)] max_chars: Option<usize>,
    /// Returns whether the field is to be emptied.
    on_submit: Callback<String, bool>,
) -> impl IntoView {
    view! {
        <form
            class="entry"
            on:submit=move |submit| browser::submit_field(&submit, &|text| on_submit.run(text))
        >
            <label class="unseen" for=id inner_html=escape(&label)></label>
            <input
                id=id
                type="text"
                placeholder=label
                maxlength=max_chars.map(|limit| limit.to_string())
                autocomplete="off"
                spellcheck="false"
                prop:value=value
            />
            <button inner_html=escape(&button)></button>
        </form>
    }
    .boxed()
}

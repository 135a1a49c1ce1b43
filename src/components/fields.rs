//! Labelled fields.

use leptos::ev::SubmitEvent;
use leptos::html::Input as InputElement;
use leptos::prelude::*;

use super::handle::use_app;
use super::text::Text;
use crate::model::action::Action;
use crate::model::preferences::{Choice, Setting};
use crate::model::{game_in_play, names};
use crate::text::{Key, language};

/// A list of one setting's choices.
#[component]
pub(crate) fn ChoiceList(setting: Setting, label: Key) -> impl IntoView {
    let app = use_app();
    // Settings stays open while its language changes.
    let language = app.select(|_| language());
    let chosen = app.select(move |cx| match setting {
        Setting::Level => game_in_play::level(cx).name(),
        _ => cx.preferences().get(setting).name(),
    });
    let is_disabled = app.select(|cx| !cx.is_loaded);
    let option = move |choice: Choice| {
        let is_selected = choice.name() == chosen.get_untracked();
        view! { <option value=choice.name() selected=is_selected>{names::choice(choice)}</option> }
    };
    let choose = move |change| {
        if let Some(choice) = setting.choice_named(&event_target_value(&change)) {
            app.send(Action::Choose(choice));
        }
    };
    view! {
        <div class=format!("field {}", setting.name())>
            <label for=setting.name()>
                <Text text=move || language.with(|_| label.text()) />
            </label>
            <select id=setting.name() autocomplete="off" disabled=is_disabled prop:value=chosen on:change=choose>
                {move || language.with(|_| setting.choices().into_iter().map(option).collect_view())}
            </select>
        </div>
    }
}

/// A setting that is on or off.
#[component]
pub(crate) fn Switch(choice: fn(bool) -> Choice, label: Key) -> impl IntoView {
    let app = use_app();
    let is_on = app.select(move |cx| cx.preferences().get(choice(true).setting()) == choice(true));
    view! {
        <label class="field">
            <Text text=app.select(move |_| label.text()) />
            <input
                type="checkbox"
                autocomplete="off"
                prop:checked=is_on
                on:change=move |change| app.send(Action::Choose(choice(event_target_checked(&change))))
            />
        </label>
    }
}

/// A line of text with a button that submits it.
#[component]
pub(crate) fn TextForm(
    id: &'static str,
    label: String,
    button: String,
    /// What the field is set to whenever this changes.
    #[prop(optional, into)]
    value: Signal<String>,
    #[prop(optional)] max_chars: Option<usize>,
    /// Returns whether the field is to be emptied.
    on_submit: Callback<String, bool>,
) -> impl IntoView {
    let field = NodeRef::<InputElement>::new();
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        if let Some(field) = field.get_untracked().filter(|field| on_submit.run(field.value())) {
            field.set_value("");
        }
    };
    view! {
        <form class="entry" on:submit=submit>
            <label class="unseen" for=id>
                {label.clone()}
            </label>
            <input
                node_ref=field
                id=id
                type="text"
                placeholder=label.clone()
                maxlength=max_chars.map(|limit| limit.to_string())
                autocomplete="off"
                spellcheck="false"
                prop:value=value
            />
            <button>{button}</button>
        </form>
    }
}

//! Labelled fields.

use leptos::ev::{KeyboardEvent, SubmitEvent};
use leptos::html::{Input as InputElement, Textarea};
use leptos::prelude::*;

use super::handle::{use_app, view_memo};
use super::text::Text;
use crate::machine::action::Action;
use crate::model::people::preferences::{Choice, Setting};
use crate::text::{Key, Language};

/// A drop-down list. Each option is a value and its label.
#[component]
pub(crate) fn SelectField(
    id: &'static str,
    label: Key,
    options: Memo<Vec<(&'static str, String)>>,
    chosen: Memo<&'static str>,
    on_choose: Callback<String>,
) -> impl IntoView {
    let app = use_app();
    let option = move |(name, words): (&'static str, String)| {
        // A language is listed by its own name, which a screen reader must pronounce in that language.
        let language = Language::ALL.iter().map(|known| known.code).find(|&code| code == name);
        view! { <option value=name lang=language selected=name == chosen.get_untracked()>{words}</option> }
    };
    view! {
        <div class=format!("field {id}")>
            <label for=id>
                <Text text=app.worded(move || label.text()) />
            </label>
            <select
                id=id
                autocomplete="off"
                prop:value=chosen
                on:change=move |change| on_choose.run(event_target_value(&change))
            >
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </div>
    }
}

/// A list of one setting's choices.
#[component]
pub(crate) fn ChoiceList(setting: Setting, label: Key) -> impl IntoView {
    let app = use_app();
    let options = app.worded(move || {
        setting
            .choices()
            .into_iter()
            .map(|choice| (choice.name(), app.preferences.read().label(choice)))
            .collect()
    });
    let chosen = view_memo(move || app.preferences.read().get(setting).name());
    let on_choose = Callback::new(move |name: String| {
        if let Some(choice) = setting.choice_named(&name) {
            app.send(Action::Choose(choice));
        }
    });
    view! { <SelectField id=setting.name() label options chosen on_choose /> }
}

/// A setting that is on or off.
#[component]
pub(crate) fn Switch(choice: fn(bool) -> Choice, label: Key) -> impl IntoView {
    let app = use_app();
    let is_on = view_memo(move || app.preferences.read().get(choice(true).setting()) == choice(true));
    view! {
        <label class="field">
            <Text text=app.worded(move || label.text()) />
            <input
                type="checkbox"
                autocomplete="off"
                prop:checked=is_on
                on:change=move |change| app.send(Action::Choose(choice(event_target_checked(&change))))
            />
        </label>
    }
}

/// A name that is saved as soon as its field is left or Enter is pressed.
#[component]
pub(crate) fn NameField(
    id: &'static str,
    label: String,
    #[prop(optional)] placeholder: Option<String>,
    name: Memo<String>,
    on_save: Callback<String>,
) -> impl IntoView {
    view! {
        <div class="field stacked">
            <label for=id>{label}</label>
            <input
                id=id
                type="text"
                dir="auto"
                placeholder=placeholder
                autocomplete="off"
                spellcheck="false"
                prop:value=name
                on:change=move |change| _ = on_save.try_run(event_target_value(&change))
            />
        </div>
    }
}

/// A line of text with a button that submits it.
#[component]
pub(crate) fn TextForm(
    id: &'static str,
    label: String,
    button: String,
    /// The field's text is replaced whenever this signal changes.
    #[prop(optional, into)]
    value: Signal<String>,
    #[prop(optional)] max_chars: Option<usize>,
    #[prop(optional)] on_input: Option<Callback<String>>,
    /// Returns whether the field is to be emptied.
    on_submit: Callback<String, bool>,
) -> impl IntoView {
    let field = NodeRef::<InputElement>::new();
    // Setting a field to what it holds would disturb the caret, and a word that is being composed.
    Effect::new(move || {
        let value = value.get();
        if let Some(field) = field.get().filter(|field| field.value() != value) {
            field.set_value(&value);
        }
    });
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
                on:input=move |input| {
                    if let Some(on_input) = on_input {
                        on_input.run(event_target_value(&input));
                    }
                }
            />
            <button>{button}</button>
        </form>
    }
}

/// A field for a text that is pasted, which keeps its line breaks. The button or Enter submits it.
#[component]
pub(crate) fn PasteForm(
    id: &'static str,
    label: String,
    button: String,
    /// Returns whether the field is to be emptied.
    on_submit: Callback<String, bool>,
) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let send = move || {
        let Some(field) = field.get_untracked() else { return };
        // The second half of a double tap finds the field empty, and must not replace the answer to the first.
        if field.value().is_empty() {
            let _ = field.focus();
        } else if on_submit.run(field.value()) {
            field.set_value("");
        }
    };
    let submit = move |submit: SubmitEvent| {
        submit.prevent_default();
        send();
    };
    let press = move |press: KeyboardEvent| {
        if press.key() == "Enter" && !press.shift_key() && !press.is_composing() {
            press.prevent_default();
            send();
        }
    };
    view! {
        <form class="entry pasted" on:submit=submit>
            <label class="unseen" for=id>
                {label.clone()}
            </label>
            <textarea node_ref=field id=id rows="1" placeholder=label.clone() autocomplete="off" spellcheck="false" on:keydown=press></textarea>
            <button>{button}</button>
        </form>
    }
}

//! A group of buttons and links, kept in step with a reactive list of controls.

use std::collections::HashMap;

use leptos::either::Either;
use leptos::ev::MouseEvent;
use leptos::prelude::*;

use super::control::{ButtonState, ControlId, ControlLook};
use super::controls::Controls;
use super::picture::picture;
use super::text::Text;
use crate::platform::elements::is_plain_click;

#[component]
pub(crate) fn Buttons(
    class: &'static str,
    /// Names the group for a screen reader.
    #[prop(optional)]
    label: Option<String>,
    controls: Controls,
) -> impl IntoView {
    let Controls { looks: controls, press } = controls;
    // Each control looks up its index in this map. Searching the list instead would take quadratic time.
    let places = Memo::new(move |_| {
        controls.read().iter().map(|control| control.id).zip(0..).collect::<HashMap<_, usize>>()
    });
    let follow = move |first: ControlLook| {
        let control = Memo::new(move |_| {
            let place = places.read().get(&first.id).copied();
            place.and_then(|place| controls.read().get(place).cloned()).unwrap_or_else(|| first.clone())
        });
        move || button_or_link(control.get(), press)
    };
    view! {
        <div class=class role=label.is_some().then_some("group") aria-label=label>
            <For each=move || controls.get() key=|control| control.id children=follow />
        </div>
    }
}

fn button_or_link(control: ControlLook, press: Callback<ControlId>) -> impl IntoView {
    let ControlLook { id, text, detail, name, class, icon, picture: discs, state, href } = control;
    let is_link = href.is_some();
    let on_click = move |click: MouseEvent| {
        if state != ButtonState::Idle && (!is_link || is_plain_click(&click)) {
            click.prevent_default();
            press.run(id);
        }
    };
    let content = view! {
        {icon.map(|path| view! { <svg viewBox="0 0 24 24" aria-hidden="true"><path d=path /></svg> })}
        {discs.map(picture)}
        <Text text />
        {detail.map(|detail| view! { <small><Text text=format!(" {detail}") /></small> })}
    };
    let current = (state == ButtonState::Current).then_some("true");
    match href {
        Some(href) => Either::Left(view! {
            <a href=href class=class aria-label=name aria-current=current on:click=on_click>
                {content}
            </a>
        }),
        None => Either::Right(view! {
            <button
                type="button"
                class=class
                aria-label=name
                aria-current=current
                aria-disabled=(state == ButtonState::Idle).then_some("true")
                aria-pressed=if let ButtonState::Toggle(is_on) = state { Some(is_on.to_string()) } else { None }
                aria-expanded=if let ButtonState::Expanded(is_open) = state { Some(is_open.to_string()) } else { None }
                on:click=on_click
            >
                {content}
            </button>
        }),
    }
}

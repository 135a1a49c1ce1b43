//! A group of buttons and links that follows a list.

use leptos::prelude::*;

use super::flag;
use super::item::{ButtonState, Item};
use crate::browser;
use crate::components::boxed::Boxed;
use crate::state::action::Action;
use crate::state::route::Route;

#[component]
pub(crate) fn Buttons(
    class: &'static str,
    /// Names the group for a screen reader.
    #[prop(optional, into)]
    label: Option<String>,
    items: Memo<Vec<Item>>,
    on_press: Callback<Action>,
) -> impl IntoView {
    view! {
        <div class=class role=label.is_some().then_some("group") aria-label=label>
            <For each=move || items.get() key=|item| item.id let(first)>
                <Control first items on_press />
            </For>
        </div>
    }
    .boxed()
}

#[component]
fn Control(first: Item, items: Memo<Vec<Item>>, on_press: Callback<Action>) -> impl IntoView {
    let is_link = first.is_link;
    let item = Memo::new(move |_| {
        items.with(|items| items.iter().find(|item| item.id == first.id).unwrap_or(&first).clone())
    });
    let text = move |read: fn(&Item) -> String| move || item.with(read);
    let attribute = move |read: fn(&Item) -> Option<String>| move || item.with(read);
    let class = text(|item| item.class.clone());
    let name = attribute(|item| Some(item.name.clone()).filter(|name| !name.is_empty()));
    let current = attribute(|item| flag(item.state == ButtonState::Current).map(Into::into));
    let press = move |click: leptos::ev::MouseEvent| {
        let Some(item) = item.try_get_untracked() else { return };
        if item.state != ButtonState::Idle && (!is_link || browser::is_plain_click(&click)) {
            click.prevent_default();
            on_press.run(item.action.clone());
        }
    };
    if is_link {
        let href = text(|item| match &item.action {
            Action::Go(route) if *route != Route::Play => route.fragment(),
            _ => "./".to_owned(),
        });
        return view! { <a href=href class=class aria-label=name aria-current=current on:click=press inner_html=text(Item::content)></a> }.boxed();
    }
    view! {
        <button
            type="button"
            class=class
            aria-label=name
            aria-current=current
            aria-disabled=attribute(|item| flag(item.state == ButtonState::Idle).map(Into::into))
            aria-pressed=attribute(|item| if let ButtonState::Toggle(is_on) = item.state { Some(is_on.to_string()) } else { None })
            on:click=press
            inner_html=text(Item::content)
        ></button>
    }
    .boxed()
}

//! Renders the page through `leptos_axum`. It is the same for every visitor, so this is done at start-up,
//! and the server and the static export hand out the same bytes.

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use leptos::nonce::Nonce;
use leptos::prelude::*;

use super::packing::{hash, with_unix_lines};
use super::page::{Document, Page};

/// Starts Leptos's executor, which `leptos_axum` does only for `leptos_router` routes. A second call does nothing.
pub fn start_executor() {
    let _ = any_spawner::Executor::init_tokio();
}

pub async fn render(page: Page) -> anyhow::Result<String> {
    start_executor();
    // A nonce that all visitors share would guard nothing, so the policy goes by hashes and this is left empty.
    let handler = leptos_axum::render_app_async_with_context(
        || provide_context(Nonce::from_value("")),
        move || view! { <Document page=page.clone() /> },
    );
    let body = to_bytes(handler(Request::new(Body::empty())).await.into_body(), usize::MAX).await?;
    Ok(with_unix_lines(str::from_utf8(&body)?))
}

/// Allows the scripts and styles that stand in `html`, Leptos's own included. Safari refuses wasm under
/// `strict-dynamic`, so other scripts are allowed by origin.
pub fn security_policy(html: &str) -> String {
    let (scripts, styles) = (inline_hashes(html, "script"), inline_hashes(html, "style"));
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{scripts}; style-src{styles}; \
         object-src 'none'; base-uri 'self'; form-action 'none'"
    )
}

fn inline_hashes(html: &str, tag: &str) -> String {
    let (start, end) = (format!("<{tag}"), format!("</{tag}>"));
    let contents =
        html.split(&start).skip(1).filter_map(|element| Some(element.split_once(&end)?.0.split_once('>')?.1));
    contents.map(|content| format!(" '{}'", hash(content.as_bytes()))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::style::STYLE;

    #[tokio::test]
    async fn the_page_is_the_same_each_time_and_has_the_board_and_the_help() {
        let html = render(Page::default()).await.unwrap();
        assert_eq!(html, render(Page::default()).await.unwrap());
        for part in
            ["data-testid=\"board\"", "Press Start", "▼", "How to play", "data-locale-de=\"locales/de.ftl\""]
        {
            assert!(html.contains(part), "{part}");
        }
    }

    /// Outside `calc()` the minifier strips the spaces round a plus, and the browser then drops the declaration.
    #[tokio::test]
    async fn every_sum_in_the_styles_keeps_its_spaces() {
        let html = render(Page::default()).await.unwrap();
        let style = html.split_once("<style>").unwrap().1.split_once("</style>").unwrap().0;
        let declarations = STYLE.lines().filter(|line| line.starts_with(' ') && !line.contains('{'));
        let sums: usize = declarations.map(|line| line.matches(" + ").count()).sum();
        assert_eq!(style.matches(" + ").count(), sums);
    }

    #[test]
    fn the_policy_allows_each_inline_script_and_style_by_its_hash() {
        let policy =
            security_policy("<style>a>b{}</style><script>one</script><script nonce=\"\">two</script>");
        let [one, two, style] = ["one", "two", "a>b{}"].map(|content| hash(content.as_bytes()));
        assert!(
            policy.contains(&format!("'wasm-unsafe-eval' '{one}' '{two}'; style-src '{style}';")),
            "{policy}"
        );
    }
}

//! Every file of one release, ready to be served or written out.

use anyhow::ensure;
use axum::body::Bytes;

use super::embedded::Asset;
use super::packing::{Packed, short_hash};
use super::page::{Page, not_found_page, version};
use super::paths::{Base, INDEX, NOT_FOUND, PublicUrl, SERVICE_WORKER};
use super::release::Release;
use super::render::{render, security_policy};

pub struct File {
    pub path: &'static str,
    pub hash: String,
    /// Whether the file's name changes whenever its content does, so that it can be cached for ever.
    pub is_immutable: bool,
    pub plain: Bytes,
    /// Each compressed form is empty if it is not worth sending.
    pub brotli: Bytes,
    pub gzip: Bytes,
}

pub struct Site {
    pub files: Vec<File>,
    pub security_policy: String,
}

impl Site {
    pub async fn new(
        assets: &'static [Asset],
        base: Option<Base>,
        public_url: Option<PublicUrl>,
    ) -> anyhow::Result<Self> {
        ensure!(
            !assets.is_empty(),
            "this binary was built without the game's browser half, which needs Rust's wasm32-unknown-unknown \
             target. Run scripts/run in the project's folder: it sets that up, builds and serves the game"
        );
        let paths = assets.iter().map(|asset| (asset.name, asset.path.to_owned())).collect();
        let page = Page { paths, base, public_url, version: version(), ..Page::default() };
        // The policy and the mark are made from the page, and then go into it.
        let draft = render(page.clone()).await?;
        let (security_policy, release) = (security_policy(&draft), Release::new(&draft, assets));
        let page =
            Page { mark: release.mark.clone(), security_policy: Some(security_policy.clone()), ..page };

        let mut files: Vec<File> = assets.iter().map(File::embedded).collect();
        files.push(File::generated(INDEX, render(page).await?)?);
        files.push(File::generated(NOT_FOUND, not_found_page())?);
        files.push(File::generated(SERVICE_WORKER, release.service_worker()?)?);
        Ok(Self { files, security_policy })
    }
}

impl File {
    fn embedded(asset: &Asset) -> Self {
        Self {
            path: asset.path,
            hash: asset.hash.to_owned(),
            is_immutable: asset.path != asset.name,
            plain: asset.plain.into(),
            brotli: asset.brotli.into(),
            gzip: asset.gzip.into(),
        }
    }

    fn generated(path: &'static str, text: String) -> anyhow::Result<Self> {
        let Packed { brotli, gzip } = Packed::new(text.as_bytes())?;
        Ok(Self {
            path,
            hash: short_hash(text.as_bytes()),
            is_immutable: false,
            plain: text.into(),
            brotli: brotli.into(),
            gzip: gzip.into(),
        })
    }
}

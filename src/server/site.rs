//! Every file of one release, ready to be served or written out.

use anyhow::ensure;
use axum::body::Bytes;

use super::embedded::Asset;
use super::export::Base;
use super::packing::Packed;
use super::page::{self, Page};

pub const INDEX: &str = "index.html";
pub const SERVICE_WORKER: &str = "service-worker.js";
const SERVICE_WORKER_SOURCE: &str = include_str!("../../public/service-worker.js");

pub struct File {
    pub path: &'static str,
    pub hash: String,
    /// Its name changes whenever its content does.
    pub is_immutable: bool,
    pub plain: Bytes,
    /// Each is empty where it is not worth sending.
    pub brotli: Bytes,
    pub gzip: Bytes,
}

pub struct Site {
    pub files: Vec<File>,
    pub security_policy: String,
}

impl Site {
    pub async fn new(assets: &'static [Asset], base: Option<Base>) -> anyhow::Result<Self> {
        ensure!(
            !assets.is_empty(),
            "this binary was built without the game's browser half, which needs Rust's wasm32-unknown-unknown \
             target. Run scripts/run in the project's folder: it sets that up, builds and serves the game"
        );
        let page =
            Page::release(assets.iter().map(|asset| (asset.name, asset.path.to_owned())).collect(), base);
        let security_policy = page.security_policy();
        let worker_path = page.path("worker.js");
        let index = File::generated(INDEX, page::render(page).await?)?;

        let mut files: Vec<File> = assets.iter().map(File::embedded).collect();
        let integrity: serde_json::Map<_, _> =
            files.iter().map(|file| (file.path.to_owned(), file.hash.clone().into())).collect();
        let release = serde_json::json!({ "name": index.hash, "pageMark": worker_path, "files": integrity });
        let service_worker = SERVICE_WORKER_SOURCE.replace("__RELEASE__", &release.to_string());
        files.extend([index, File::generated(SERVICE_WORKER, service_worker)?]);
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
        let Packed { short_hash, brotli, gzip } = Packed::new(text.as_bytes())?;
        Ok(Self {
            path,
            hash: short_hash,
            is_immutable: false,
            plain: text.into(),
            brotli: brotli.into(),
            gzip: gzip.into(),
        })
    }

    pub fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            Some("svg") => "image/svg+xml",
            Some("png") => "image/png",
            _ => "application/octet-stream",
        }
    }
}

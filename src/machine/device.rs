//! What the page knows of its own device.

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct DeviceStatus {
    /// The page is running in a browser, and is not just as the server rendered it.
    pub is_loaded: bool,
    pub is_installable: bool,
    /// The browser refuses to keep storage, and is known to erase it after a week without a visit.
    pub erases_storage: bool,
    /// The page was launched as an installed app, with no browser round it.
    pub is_installed: bool,
    pub offline: OfflineState,
    /// The worker could not fetch the opening book, and is trying again.
    pub lacks_book: bool,
    /// The worker has failed, and is not asked again until the player acts.
    pub has_worker_stalled: bool,
}

/// Whether the game will work without a connection.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum OfflineState {
    /// Plain HTTP, a browser with no service workers, or a development build.
    Unavailable,
    #[default]
    Preparing,
    Ready,
    /// Caching failed. It is tried again when the page is loaded, comes online or becomes visible.
    Failed,
}

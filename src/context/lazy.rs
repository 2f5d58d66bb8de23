//! Lazy functions: their code is downloaded the first time that they are awaited.

use super::OpenPage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a chunk of the app could not be downloaded")]
pub struct DownloadError;

#[cfg(feature = "split")]
impl From<wasm_split_helpers::SplitLoaderError> for DownloadError {
    fn from(_: wasm_split_helpers::SplitLoaderError) -> Self {
        Self
    }
}

/// Turns `fn name(…) -> T` into `async fn name(…) -> Result<T, DownloadError>`, and puts the code
/// that only it can reach into the named chunk.
///
/// The macro uses the same splitter as Leptos's `#[lazy]`, with two differences. A failed download
/// is an error that can be retried, not a panic. Without the cargo feature `split`, as under `trunk
/// serve`, nothing is split off.
macro_rules! lazy {
    (
        chunk = $chunk:ident;
        $(#[$doc:meta])*
        $visibility:vis fn $name:ident($($argument:ident: $type:ty),*) -> $output:ty $body:block
    ) => {
        $(#[$doc])*
        #[cfg(feature = "split")]
        #[wasm_split_helpers::wasm_split($chunk, fallible)]
        $visibility fn $name($($argument: $type),*) -> Result<$output, $crate::context::DownloadError> {
            Ok($body)
        }

        $(#[$doc])*
        #[cfg(not(feature = "split"))]
        $visibility async fn $name($($argument: $type),*) -> Result<$output, $crate::context::DownloadError> {
            Ok($body)
        }
    };
}

pub(crate) use lazy;

/// Makes a chunk need all the code of another chunk, which `open` opens. Without this, the splitter
/// cuts each file that the two share in two, and every other screen has more files to fetch.
pub fn follow_chunk(open: OpenPage) {
    std::hint::black_box(open);
}

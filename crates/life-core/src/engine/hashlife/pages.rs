//! Large blocks of zeroed memory, which cost nothing until they are touched.

use std::sync::atomic::AtomicU64;

pub(super) use self::system::{Pages, extend, prepare, zeroed};

#[cfg(not(target_family = "wasm"))]
mod system {
    pub(crate) use memmap2::MmapMut as Pages;

    pub(crate) fn zeroed(bytes: usize) -> Option<Pages> {
        let map = Pages::map_anon(bytes).ok()?;
        // Lookups are scattered, so small pages would miss the TLB on nearly all. It is only advice.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(map)
    }

    /// Adds zeros to make `bytes` in all.
    pub(crate) fn extend(map: &mut Pages, bytes: usize) -> Option<()> {
        // Moving the pages saves a copy, which would double the peak and the page faults. Small maps
        // are copied, to land on a huge page's boundary.
        #[cfg(target_os = "linux")]
        if map.len() >= 2 << 20 {
            // SAFETY: `remap` is unsound only past the end of a mapped file, and this map has no file.
            #[allow(unsafe_code)]
            return unsafe { map.remap(bytes, memmap2::RemapOptions::new().may_move(true)) }.ok();
        }
        let mut larger = zeroed(bytes)?;
        larger[..map.len()].copy_from_slice(map);
        *map = larger;
        Some(())
    }

    /// A map is ready at once.
    pub(crate) fn prepare(_: &mut Pages, _: usize) -> bool {
        true
    }
}

/// WebAssembly has no memory maps. Zeroing and copying a large block is slow there, so it is done a
/// slice at a time.
#[cfg(target_family = "wasm")]
mod system {
    use std::ops::{Deref, DerefMut};

    use zerocopy::IntoBytes;

    /// Words, for their alignment.
    #[derive(Default)]
    pub(crate) struct Pages {
        words: Vec<u64>,
        /// It takes their place once it has this many.
        larger: Option<(Vec<u64>, usize)>,
    }

    pub(crate) fn zeroed(bytes: usize) -> Option<Pages> {
        let mut pages = Pages::default();
        extend(&mut pages, bytes)?;
        Some(pages)
    }

    pub(crate) fn extend(pages: &mut Pages, bytes: usize) -> Option<()> {
        let length = bytes.div_ceil(size_of::<u64>());
        let mut larger = Vec::new();
        larger.try_reserve_exact(length).ok()?;
        pages.larger = Some((larger, length));
        Some(())
    }

    /// Writes up to `most` words, and says whether the block now has the size that was asked for.
    pub(crate) fn prepare(pages: &mut Pages, most: usize) -> bool {
        let Some((mut larger, length)) = pages.larger.take() else { return true };
        let end = larger.len().saturating_add(most).min(length);
        larger
            .extend_from_slice(pages.words.get(larger.len()..end.min(pages.words.len())).unwrap_or_default());
        larger.resize(end, 0);
        match end == length {
            true => pages.words = larger,
            false => pages.larger = Some((larger, length)),
        }
        end == length
    }

    impl Deref for Pages {
        type Target = [u8];

        fn deref(&self) -> &[u8] {
            self.words.as_bytes()
        }
    }

    impl DerefMut for Pages {
        fn deref_mut(&mut self) -> &mut [u8] {
            self.words.as_mut_bytes()
        }
    }
}

/// Starts to bring a word into the cache.
#[inline(always)]
pub(super) fn prefetch(word: &AtomicU64) {
    // SAFETY: a prefetch is only a hint, and every x86-64 CPU has it. Unlike a load, it lets
    // several cache misses overlap without holding up what follows.
    #[cfg(target_arch = "x86_64")]
    #[allow(unsafe_code)]
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(word.as_ptr().cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    std::hint::black_box(word.load(std::sync::atomic::Ordering::Relaxed));
}

//! Large blocks of zeroed memory, which cost nothing until they are touched.

use std::sync::atomic::AtomicU64;

pub(super) use self::system::{Pages, extend, zeroed};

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
}

/// WebAssembly has no memory maps.
#[cfg(target_family = "wasm")]
mod system {
    use std::ops::{Deref, DerefMut};

    use zerocopy::IntoBytes;

    /// Words, for their alignment.
    pub(crate) struct Pages(Vec<u64>);

    pub(crate) fn zeroed(bytes: usize) -> Option<Pages> {
        let mut pages = Pages(Vec::new());
        extend(&mut pages, bytes)?;
        Some(pages)
    }

    pub(crate) fn extend(Pages(words): &mut Pages, bytes: usize) -> Option<()> {
        let length = bytes.div_ceil(size_of::<u64>());
        words.try_reserve_exact(length - words.len()).ok()?;
        words.resize(length, 0);
        Some(())
    }

    impl Deref for Pages {
        type Target = [u8];

        fn deref(&self) -> &[u8] {
            self.0.as_bytes()
        }
    }

    impl DerefMut for Pages {
        fn deref_mut(&mut self) -> &mut [u8] {
            self.0.as_mut_bytes()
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

//! How a world is computed. Nothing here changes a result.

use std::sync::Arc;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::Result;
use crate::{Error, ErrorKind, text};

const MAX_THREADS: usize = 1024;

/// An algorithm that advances a world. A world with an edge uses [`Engine::Dense`], unless it is
/// large and sparse and that one was not asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Picks, and switches, from how the run behaves.
    #[default]
    Auto,
    /// Computes every cell of a rectangle.
    Dense,
    /// Computes only the regions that change. Best for chaos.
    Tiles,
    /// Remembers what each square becomes. Best for regular patterns and long jumps.
    HashLife,
}

impl Engine {
    /// `auto`, `dense`, `tiles` or `hashlife`.
    pub fn name(self) -> &'static str {
        match self {
            Engine::Auto => "auto",
            Engine::Dense => "dense",
            Engine::Tiles => "tiles",
            Engine::HashLife => "hashlife",
        }
    }
}

/// The engine, threads and memory that a [`Life`](crate::Life) may use.
///
/// ```
/// use life_core::{Engine, Life, Settings, Topology};
///
/// let settings = Settings::default().engine(Engine::HashLife).memory(64 << 20).threads(1)?;
/// let life = Life::with_settings(Topology::PLANE, settings)?;
/// assert_eq!(life.engine(), Engine::HashLife);
/// # Ok::<(), life_core::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) engine: Engine,
    pub(crate) memory: usize,
    pool: Option<Arc<ThreadPool>>,
}

/// The automatic engine, rayon's global threads, and 2 GiB.
impl Default for Settings {
    fn default() -> Settings {
        Settings { engine: Engine::Auto, memory: 2 << 30, pool: None }
    }
}

impl Settings {
    /// Uses this engine on the plane.
    pub fn engine(self, engine: Engine) -> Settings {
        Settings { engine, ..self }
    }

    /// Keeps the world and its caches within `bytes`.
    pub fn memory(self, bytes: usize) -> Settings {
        Settings { memory: bytes, ..self }
    }

    /// The engine asked for.
    pub fn chosen_engine(&self) -> Engine {
        self.engine
    }

    /// The memory limit in bytes.
    pub fn memory_limit(&self) -> usize {
        self.memory
    }

    /// Fails if `bytes` are over the memory limit.
    #[doc(hidden)]
    pub fn afford(&self, bytes: usize) -> Result<()> {
        if bytes > self.memory { Err(Error::out_of_memory(self.memory)) } else { Ok(()) }
    }

    /// Uses a pool of `count` threads, from 1 to 1024.
    pub fn threads(self, count: usize) -> Result<Settings> {
        let possible = (1..=MAX_THREADS).contains(&count);
        match possible.then(|| ThreadPoolBuilder::new().num_threads(count).build()) {
            Some(Ok(pool)) => Ok(Settings { pool: Some(Arc::new(pool)), ..self }),
            _ => Err(ErrorKind::Invalid.because(text!(
                "cannot start {count} threads: choose from 1 to {MAX_THREADS}, within what the system allows",
                "impossible de lancer {count} fils d'exécution : choisissez de 1 à {MAX_THREADS}, dans les limites du système"
            ))),
        }
    }

    pub(crate) fn thread_count(&self) -> usize {
        self.pool.as_ref().map_or_else(rayon::current_num_threads, |pool| pool.current_num_threads())
    }

    /// Runs `work` on a thread of the pool, from which forking is cheap.
    pub(crate) fn in_pool<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => rayon::scope(|_| work()),
        }
    }

    /// Runs `work` on this thread, and what it spawns in the pool.
    pub(crate) fn in_scope<'a, T>(&self, work: impl FnOnce(&rayon::Scope<'a>) -> T) -> T {
        match &self.pool {
            Some(pool) => pool.in_place_scope(work),
            None => rayon::in_place_scope(work),
        }
    }
}

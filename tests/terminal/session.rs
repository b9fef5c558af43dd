//! One run of the program, with a screen to read and a keyboard to type on.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use ihroteka::saves::SaveName;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Long, because a busy machine must not fail a test.
const TIMEOUT: Duration = Duration::from_mins(1);

const PROGRAM: &str = env!("CARGO_BIN_EXE_ihroteka");

pub const ESCAPE: &str = "\x1b[27u";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const F3: &str = "\x1b[13~";

pub struct Session {
    parser: vt100::Parser,
    /// All that the program has written.
    pub output: Vec<u8>,
    chunks: Receiver<Vec<u8>>,
    keyboard: Box<dyn Write + Send>,
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    first_modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

impl Session {
    pub fn start(home: &Path, arguments: &str) -> Self {
        Self::with_environment(home, arguments, &[])
    }

    pub fn with_environment(home: &Path, arguments: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(arguments.split_whitespace());
        Self::run(command, home, variables)
    }

    /// Runs a script under job control, as a person's shell does. `$0` is the program.
    pub fn in_shell(home: &Path, script: &str) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.args(["-mc", script, PROGRAM]);
        Self::run(command, home, &[])
    }

    fn run(mut command: CommandBuilder, home: &Path, variables: &[(&str, &str)]) -> Self {
        let pair = native_pty_system().openpty(size(80, 24)).unwrap();
        let first_modes = modes(pair.master.as_ref());
        command.env_clear();
        command.env("IHROTEKA_HOME", home);
        let usual = [("TERM", "xterm-256color"), ("LANG", "en_GB.UTF-8")];
        usual.iter().chain(variables).for_each(|(name, value)| command.env(name, value));
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, chunks)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 1 << 14];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                sender.send(bytes[..length].to_vec()).ok();
            }
        });
        let (parser, keyboard) =
            (vt100::Parser::new(24, 80, 0), pair.master.take_writer().unwrap());
        Self {
            parser,
            output: Vec::new(),
            chunks,
            keyboard,
            master: pair.master,
            child,
            first_modes,
        }
    }

    pub fn has_written(&self, codes: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(codes)
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    /// The screen's words, with single spaces between them.
    pub fn words(&self) -> String {
        let rows: Vec<_> = self.screen().rows(0, self.screen().size().1).collect();
        rows.join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// Returns whether anything came.
    pub fn listen(&mut self, time: Duration) -> bool {
        let Ok(chunk) = self.chunks.recv_timeout(time) else { return false };
        self.parser.process(&chunk);
        self.output.extend(chunk);
        true
    }

    /// A question to the terminal may follow a frame's end.
    fn is_frame_whole(&self) -> bool {
        let last = |code: &[u8]| self.output.windows(code.len()).rposition(|it| it == code);
        !self.screen().alternate_screen() || last(b"\x1b[?2026l") > last(b"\x1b[?2026h")
    }

    #[track_caller]
    pub fn until(&mut self, test: impl Fn(&Self) -> bool) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            if self.is_frame_whole() && test(self) {
                return self;
            }
            assert!(Instant::now() < deadline, "waited in vain at:\n{}", self.screen().contents());
            if !self.listen(Duration::from_millis(20)) {
                thread::sleep(Duration::from_millis(5));
            }
        }
    }

    #[track_caller]
    pub fn see(&mut self, words: &str) -> &mut Self {
        self.until(|session| session.words().contains(words))
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// The column and row where `text` first stands.
    #[track_caller]
    pub fn place_of(&self, text: &str) -> (usize, usize) {
        let found = self
            .screen()
            .rows(0, 80)
            .enumerate()
            .find_map(|(row, line)| Some((line.split_once(text)?.0.chars().count(), row)));
        found.unwrap_or_else(|| panic!("no {text} in:\n{}", self.screen().contents()))
    }

    pub fn drag(&mut self, from: (usize, usize), to: (usize, usize)) -> &mut Self {
        self.send(&format!(
            "\x1b[<0;{};{}M\x1b[<0;{};{}m",
            from.0 + 1,
            from.1 + 1,
            to.0 + 1,
            to.1 + 1
        ))
    }

    #[track_caller]
    pub fn click(&mut self, text: &str) -> &mut Self {
        let place = self.place_of(text);
        self.drag(place, place)
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).unwrap();
        self
    }

    pub fn pid(&self) -> Pid {
        Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(self.pid(), signal).unwrap();
        self
    }

    pub fn is_restored(&self) -> bool {
        let count = |code: &[u8]| self.output.windows(code.len()).filter(|it| *it == code).count();
        !self.screen().alternate_screen()
            && !self.screen().hide_cursor()
            && self.screen().mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && count(b"\x1b[>15u") == count(b"\x1b[<u")
            && !self.screen().bracketed_paste()
            && modes(self.master.as_ref()) == self.first_modes
    }

    /// Waits for the program to restore the terminal and end.
    #[track_caller]
    pub fn exit_status(&mut self) -> u32 {
        self.until(Self::is_restored);
        self.child.wait().unwrap().exit_code()
    }

    #[track_caller]
    pub fn quit(&mut self) {
        assert_eq!(self.send("\x03").exit_status(), 0);
    }
}

/// The file of the game that was played last.
pub fn latest_save(home: &Path) -> Option<PathBuf> {
    let files = fs::read_dir(home.join("saves")).ok()?.map(|file| file.unwrap().path());
    let timed = files.filter_map(|it| Some((SaveName::parse(it.file_stem()?.to_str()?)?.time, it)));
    timed.max().map(|(_, file)| file)
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().map(|termios| termios.local_flags))
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            kill_process(self.pid(), Signal::KILL).ok();
            self.child.wait().ok();
        }
    }
}

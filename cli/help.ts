export const HELP = `Wordrace: race your friends to today's word.

Usage:
  wordrace serve             Run the server
  wordrace play              Play today's word here; no server is needed
  wordrace play ROOM_LINK    Race the players of a room
  wordrace watch ROOM_LINK   Watch a room
  wordrace words FILE        Check a word list

Playing alone:
  --hangman                  Play Hangman
  --date YYYY-MM-DD          Play a past day's word
  --words FILE               Use your own word list

Playing in a room:
  --name NAME                Your name there (default: your user name)

Other options:
  --lang en|ko               The game's language (default: from the locale)
  -h, --help                 Show this help
  -v, --version              Show the version

The server is set up with environment variables, such as PORT, HOST, REDIS_URL,
DATA_DIR, WORDS_FILE, TIME_ZONE and PUBLIC_URL. See the README.`;

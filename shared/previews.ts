/** What a link says about itself when it is pasted into a chat. */
export const PREVIEWS = {
  en: {
    about: 'Race your friends to today’s word, live.',
    join: 'You are invited to race to today’s word. Type a name and you are in.',
    watch: 'Watch the race to today’s word, live and without spoilers.',
    roomOf: (host: string): string => `${host}’s room`,
  },
  ko: {
    about: '친구들과 오늘의 단어를 실시간으로 겨뤄 보세요.',
    join: '오늘의 단어 대결에 초대합니다. 이름만 입력하면 바로 시작합니다.',
    watch: '오늘의 단어 대결을 스포일러 없이 실시간으로 관전하세요.',
    roomOf: (host: string): string => `${host}님의 방`,
  },
};

import type { ComponentChildren, JSX } from 'preact';
import { t } from '../messages/messages.ts';
import type { RoundProps } from '../room/props.ts';
import { startAgain } from '../room/starting.ts';
import { navigate } from '../state/route.ts';
import { request } from '../state/server.ts';
import { Button, ConfirmButton } from '../ui/buttons.tsx';

interface GiveUpProps {
  asksFirst: boolean;
  onPress(): unknown;
  children: ComponentChildren;
}

function GiveUp({ asksFirst, ...button }: GiveUpProps): JSX.Element {
  if (asksFirst) return <ConfirmButton {...button} />;
  return <Button look="quiet" {...button} />;
}

/** Play and Exit are just under the letters, so they ask first when a slip would cost something. */
export function RunButtons({ room, round, solved }: RoundProps & { solved: number }): JSX.Element {
  const quit = (): Promise<unknown> => request('round:quit', { round: round.id });
  return (
    <div class="run-buttons">
      {!round.options.alone && <ConfirmButton onPress={quit}>{t().exit}</ConfirmButton>}
      {round.options.alone && (
        <>
          <GiveUp asksFirst={solved > 0} onPress={() => startAgain(room, round)}>
            {t().playAgain}
          </GiveUp>
          <GiveUp asksFirst={solved > 0} onPress={() => quit().then(() => navigate(''))}>
            {t().exit}
          </GiveUp>
        </>
      )}
    </div>
  );
}

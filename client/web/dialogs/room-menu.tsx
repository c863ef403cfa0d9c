import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { outranks, type PlayerView, type RoomSettings } from '../../../shared/room-views.ts';
import { isRoomBusy } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import { PlayerList } from '../room/player-list.tsx';
import { isHost, type RoomProps } from '../room/props.ts';
import { RenameForm } from '../room/rename-form.tsx';
import { closeDialog, openDialog } from '../state/dialog.ts';
import { showToast } from '../state/notices.ts';
import { navigate } from '../state/route.ts';
import { myId, request } from '../state/server.ts';
import { Button, ConfirmButton } from '../ui/buttons.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Field, Form, Toggle } from '../ui/fields.tsx';
import { nameOf } from '../ui/player-name.tsx';
import { HelpDialog } from './help.tsx';
import { NewGameDialog } from './new-game.tsx';
import { openRoomDialog } from './room-dialog.tsx';
import { SettingsDialog } from './settings.tsx';
import { StatisticsDialog } from './statistics.tsx';

async function change(settings: Partial<RoomSettings>): Promise<void> {
  if (await request('room:settings', settings)) showToast(t().saved);
}

function HostControls({ room }: RoomProps): JSX.Element {
  const title = useSignal(room.title);
  const isBusy = isRoomBusy(room);
  const stop = (): Promise<void> => request('round:stop', {}).then(closeDialog);
  return (
    <>
      {isBusy && <ConfirmButton onPress={stop}>{t().endRound}</ConfirmButton>}
      {!isBusy && <Button onPress={() => openRoomDialog(NewGameDialog)}>{t().otherGames}</Button>}
      <Form
        action={t().save}
        look="plain"
        layout="inline"
        onSubmit={() => change({ title: title.value })}
      >
        <Field label={t().roomTitle} value={title} />
      </Form>
      <Toggle
        label={t().locked}
        hint={t().lockedHint}
        checked={room.locked}
        onChange={(locked) => change({ locked })}
      />
      <Toggle
        label={t().listed}
        hint={t().listedHint}
        checked={room.listed}
        onChange={(listed) => change({ listed })}
      />
    </>
  );
}

function PlayerControls({ room, player }: RoomProps & { player: PlayerView }): JSX.Element | null {
  const { id: playerId, online } = player;
  if (playerId === myId.value) return null;
  return (
    <span class="player-controls">
      {online && (
        <Button look="quiet" onPress={() => request('room:host', { playerId })}>
          {t().makeHost}
        </Button>
      )}
      {outranks(room, myId.value ?? '', playerId) && (
        <ConfirmButton onPress={() => request('room:kick', { playerId })}>
          {t().remove}
        </ConfirmButton>
      )}
    </span>
  );
}

function SeatControls({ room, code }: RoomProps & { code: string }): JSX.Element {
  const leave = async (): Promise<void> => {
    if (await request('room:leave', {})) navigate('');
  };
  return (
    <>
      <RenameForm code={code} current={nameOf(room, myId.value)} />
      <ConfirmButton onPress={leave}>{t().leaveRoom}</ConfirmButton>
    </>
  );
}

export function RoomMenu({ room }: RoomProps): JSX.Element {
  return (
    <Dialog title={t().roomMenu}>
      <div class="actions">
        <Button onPress={() => openDialog(HelpDialog)}>{t().howToPlay}</Button>
        <Button onPress={() => openDialog(StatisticsDialog)}>{t().statistics}</Button>
        <Button onPress={() => openDialog(SettingsDialog)}>{t().settings}</Button>
      </div>
      {isHost(room) && <HostControls room={room} />}
      <h3>{t().players}</h3>
      <PlayerList
        room={room}
        actionsFor={(player) => isHost(room) && <PlayerControls room={room} player={player} />}
      />
      {room.code && <SeatControls room={room} code={room.code} />}
    </Dialog>
  );
}

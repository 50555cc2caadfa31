import { LIMITS, type Offer, type SavedReply } from '@forecourt/contracts';
import Quickreply from '@mui/icons-material/QuickreplyOutlined';
import { IconButton, ListItemText, Menu, MenuItem } from '@mui/material';
import { useRef, useState } from 'react';
import { useCanAccess, useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import { settingsPaths } from '../paths';
import { fillReply } from './fill-reply';

const ONE_LINE = { primary: { noWrap: true }, secondary: { noWrap: true } };

export function ReplyPicker({ offer, onPick }: { offer: Offer; onPick: (text: string) => void }) {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const picked = useRef<string>(undefined);
  const { canAccess: canEdit } = useCanAccess({ resource: 'saved-replies', action: 'edit' });
  const { data: replies, error } = useGetList<SavedReply>('saved-replies', {
    sort: { field: 'title', order: 'ASC' },
    pagination: { page: 1, perPage: LIMITS.chat.savedReplies },
  });

  // Runs after the menu has closed, because an open menu traps the focus.
  function insertPicked() {
    if (picked.current) onPick(picked.current);
    picked.current = undefined;
  }

  return (
    <>
      <IconButton
        aria-label="Saved replies"
        title="Saved replies"
        aria-haspopup="menu"
        sx={{ width: 44, height: 44 }}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <Quickreply />
      </IconButton>
      <Menu
        open={anchor !== null}
        anchorEl={anchor}
        anchorOrigin={{ vertical: 'top', horizontal: 'left' }}
        transformOrigin={{ vertical: 'bottom', horizontal: 'left' }}
        slotProps={{
          paper: { sx: { width: 380, maxHeight: 420 } },
          transition: { onExited: insertPicked },
        }}
        onClose={() => setAnchor(null)}
      >
        {replies?.map(({ id, title, body }) => (
          <MenuItem
            key={id}
            onClick={() => {
              picked.current = fillReply(body, offer);
              setAnchor(null);
            }}
          >
            <ListItemText primary={title} secondary={fillReply(body, offer)} slotProps={ONE_LINE} />
          </MenuItem>
        ))}
        {!replies?.length && (
          <MenuItem disabled sx={{ whiteSpace: 'normal' }}>
            {error?.message ?? (replies ? 'No saved replies yet' : 'Loading…')}
          </MenuItem>
        )}
        {canEdit && (
          <MenuItem component={Link} to={settingsPaths.replies} sx={{ color: 'primary.main' }}>
            Manage saved replies
          </MenuItem>
        )}
      </Menu>
    </>
  );
}

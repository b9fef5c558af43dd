import type { GameInfo, SettingInfo } from "../engine/types";
import { showError } from "../shell/toasts";
import { SettingField } from "../ui/SettingField";

interface Props {
  title: string;
  info: GameInfo;
  settings: SettingInfo[];
  values: Record<string, string>;
  onChange: (key: string, value: string) => void;
}

export function OwnSettings({ title, info, settings, values, onChange }: Props) {
  if (settings.length === 0) return null;
  return (
    <section class="own-settings">
      <h2>{title}</h2>
      {settings.map((setting) => (
        <div key={setting.key}>
          <SettingField
            game={info.id}
            setting={setting}
            value={values[setting.key] ?? setting.defaultValue}
            onChange={(value) => onChange(setting.key, value)}
            onError={showError}
          />
        </div>
      ))}
    </section>
  );
}

// The page's first file: it shows the screen that the route names.
import { render } from "preact";
import { useEffect } from "preact/hooks";
import { ClassScreen } from "../class/ClassScreen";
import { About } from "../home/About";
import { Home } from "../home/Home";
import { Scores } from "../home/Scores";
import { PlayScreen } from "../play/PlayScreen";
import { catchDrops } from "../share/drop";
import { ownLink } from "../share/own-page";
import { NoticeBoard } from "../ui/NoticeBoard";
import { openDialogs } from "../ui/notices";
import { Workshop } from "../workshop/Workshop";
import { submitForms } from "./forms";
import { CLASS, DRAFT, route, type Route } from "./route";

function Screen({ fragment, save }: Route) {
  useEffect(() => void scrollTo(0, 0), []);
  const link = fragment.startsWith("#/") ? "" : fragment || ownLink;
  if (link || save) return <PlayScreen link={link} save={save} />;
  if (fragment.startsWith(DRAFT)) {
    const name = new URLSearchParams(`name=${fragment.slice(DRAFT.length)}`).get("name");
    return <Workshop name={name ?? ""} />;
  }
  if (fragment === CLASS) return <ClassScreen />;
  if (fragment === "#/scores") return <Scores />;
  return fragment === "#/about" ? <About /> : <Home />;
}

function App() {
  return (
    <>
      <Screen key={route.value.visit} {...route.value} />
      {openDialogs.value === 0 && <NoticeBoard />}
    </>
  );
}

catchDrops();
submitForms();
render(<App />, document.getElementById("app") as HTMLElement);

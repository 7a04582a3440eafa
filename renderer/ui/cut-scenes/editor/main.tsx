import { render } from 'preact';
import { Editor } from './editor';
import { listScenes, readScene } from './scene-files';
import './editor.css';

const names = await listScenes();
// In the address, so that the reload that follows any change to the code comes back here.
const name = new URLSearchParams(location.search).get('scene') ?? names.at(-1)!;
render(<Editor names={names} name={name} file={await readScene(name)} />, document.body);

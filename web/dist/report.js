/*! Includes Preact.

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/
var b,Ke,Yt,j,Ce,de,ze,ae,Ye,$e,Ee,Qe,te=Symbol.for("pv"),pe={},fe=[],Qt=/^m(i|n|o|s|text|space)$/,Ze=Array.isArray,et=fe.slice,K=Object.assign;function G(e){e&&e.parentNode&&e.remove()}function ce(e,t,o,r,i){var s={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:te,__v:i||++Ke,__i:-1,__u:0};return!i&&b.vnode&&b.vnode(s),s}function g(e){return e.children}function le(e,t){this.props=e,this.context=t,this.__g=0}function z(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="\
function"||e.props.__P)return null}return e.__&&z(e.__,e.__i+1)}function Re(e){(8&e.__g||(e.__g|=8,j.push(e),de++))&&Ce==b.debounceRendering||((Ce=b.debounceRendering)||queueMicrotask)(tt)}function tt(){
try{for(var e,t,o,r,i,s,c,a=1;j.length;)if(b.__k&&b.__k(),j.length>a&&j.sort(ze),e=j.shift(),a=j.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,s=[],c=[],(o=K({constructor:te},t)).__v=t.__v+1,b.vnode&&
b.vnode(o),Pe(i,o,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,s,r||z(t),32&t.__u,c),o.__v=t.__v,o.__.__k[o.__i]=o,st(s,o,c),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.
some(function(l){return l&&(o.__e=l.__e)})}finally{(de=j.length)&&(Ce||queueMicrotask)(tt)}}function nt(e,t,o,r,i,s,c,a,l,p,d){var m,f,u,_,w,h,y,v=r.__k||fe;for(Ze(t)||(t=[t]),l=Zt(o,t,v,l,h=t.length),
m=0;m<h;m++)(u=o.__k[m])!=null&&(f=~u.__i&&v[u.__i]||pe,u.__i=m,y=Pe(e,u,f,i,s,c,a,l,p,d),_=u.__e,(f.ref!=u.ref||8&f.__u)&&(f.ref&&Me(f.ref,null,u,f),u.ref&&d.push(u.ref,u.__c||_,u)),w=w||_,!(4&u.__u)||
u.__v&&l&&l==f.__e&&typeof u.type=="function"?typeof u.type=="function"&&y!==void 0?l=y:_&&(l=_.nextSibling):l=ot(u,l,e,!f.__v),f.__&&(f.__=f.__e=null),u.__u&=-21);return o.__e=w,l}function Zt(e,t,o,r,i){
var s,c,a,l,p,d,m,f,u,_=o.length,w=_,h=0,y=0,v=e.__k=Array(i);for(s=0;s<i;s++)(c=t[s])!=null&&typeof c!="boolean"&&typeof c!="function"?(typeof c!="object"||c.constructor===String?c=v[s]=ce(null,c):Ze(
c)?c=v[s]=ce(g,{children:c}):c.constructor===te&&c.__b?c=v[s]=ce(c.type,c.props,c.key,c.ref,c.__v):v[s]=c,l=s+h,c.__=e,c.__b=e.__b+1,a=null,~(p=c.__i=en(c,o,l,w))&&(w--,(a=o[p])&&(a.__u|=2)),a&&a.__v?
(c.__u|=16,p==l-1?h--:p==l+1?h++:p!=l&&(p>l?h--:h++,y=1)):(~p||(i>_?h--:i<_&&h++),typeof c.type!="function"&&(c.__u|=4))):v[s]=null;if(y){for(d=[],m=[],s=0;s<i;s++)if((c=v[s])&&16&c.__u){for(h=0,f=d.length;h<
f;)d[u=h+f>>1]<c.__i?h=u+1:f=u;d[h]=c.__i,m[s]=h+1}for(h=d.length;s--;)m[s]&&(m[s]==h?h--:v[s].__u|=4)}if(w)for(s=0;s<_;s++)!(a=o[s])||2&a.__u||(a.__e==r&&(r=z(a)),Ae(a,a));return r}function ot(e,t,o,r){
var i,s,c,a,l;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(s=0;s<i.length;s++)(c=i[s])&&(c.__=e,t=ot(c,t,o,!1));return t}for(t&&!t.parentNode&&(t=z(e))&&!t.parentNode&&(t=null),
a=e.__e,l=t;l&&l.nodeType==8;)l=l.nextSibling;for(a!=l&&(!r&&o.moveBefore&&a.parentNode?o.moveBefore(a,t):o.insertBefore(a,t||null)),t=a;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s");)
;return t}function en(e,t,o,r){var i,s=e.key,c=e.type,a=t[o],l=a&&!(2&a.__u);if(a===null&&s==null||l&&s==a.key&&c==a.type)return o;if(r>(l?1:0)){for(i=o-1;i>=0;i--)if((a=t[i])&&!(2&a.__u)&&s==a.key&&c==a.type)return i;
for(i=o+1;i<t.length;i++)if((a=t[i])&&!(2&a.__u)&&s==a.key&&c==a.type)return i}return-1}function Ge(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function ie(e,t,o,r,i){var s,c;if(t=="sty\
le")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Ge(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Ge(e.style,t,o[t])}else if(t[0]=="o"&&
t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(c=Ee[t]||(Ee[t]=tn(t)),(e.__a||(e.__a={}))[t]=$e,s=t!=(t=t.replace(Ye,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),
o?e.addEventListener(t,c,s):e.removeEventListener(t,c,s));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="l\
ist"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?
e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function tn(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[ae]==null)t[ae]=$e++;else if(t[ae]<this.__a[e])return;return o(b.event?
b.event(t):t)}}}function Pe(e,t,o,r,i,s,c,a,l,p){var d,m,f,u,_,w,h,y,v,T,C,x,A,B,N,Y,J,U,F=t.type;if(t.constructor!==te)return null;128&o.__u&&(l=32&o.__u,d=o.__c.__z)&&(t.__u|=l,m=s=[],d.nodeType==8?
a=ue(d,s):s.push(d),a=s[0]||a),(d=b.__b)&&d(t);e:if(typeof F=="function"){f=c.length;try{if(y=t.props,v=(d=F.prototype)&&d.render,T=(d=F.contextType)&&r[d.__c],C=d?T?T.props.value:d.__:r,(u=o.__c)?(t.
__c=u,2&u.__g&&(u.__g|=1)):(v?t.__c=u=new F(y,C):(t.__c=u=new le(y,C),u.constructor=F,u.render=on),T&&T.sub(u),u.state||(u.state={}),u.__n=r,u.__g|=8,u.__h=[],u.__k=[]),v&&(u.__s||(u.__s=u.state),F.getDerivedStateFromProps&&
(u.__s==u.state&&(u.__s=K({},u.__s)),K(u.__s,F.getDerivedStateFromProps(y,u.__s)))),_=u.props,w=u.state,u.__v=t,o.__c){if(y!==_&&v&&!F.getDerivedStateFromProps&&u.componentWillReceiveProps&&u.componentWillReceiveProps(
y,C),t.__v==o.__v&&!(8&u.__g)||!(4&u.__g)&&u.shouldComponentUpdate&&u.shouldComponentUpdate(y,u.__s,C)===!1){t.__v!=o.__v&&(u.props=y,u.state=u.__s,u.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(I){
I&&(I.__=t)}),fe.push.apply(u.__h,u.__k),u.__k=[],u.__h.length&&c.push(u),a=z(o);break e}u.componentWillUpdate&&u.componentWillUpdate(y,u.__s,C),v&&u.componentDidUpdate&&u.__h.push(function(){u.componentDidUpdate(
_,w,h)})}else v&&!F.getDerivedStateFromProps&&u.componentWillMount&&u.componentWillMount(),v&&u.componentDidMount&&u.__h.push(u.componentDidMount);u.context=C,u.props=y,u.__P=e,u.__g&=-5,x=b.__r,A=v?1:
25;do u.__g&=-9,x&&x(t),d=u.render(u.props,u.state=u.__s,u.context);while(8&u.__g&&--A);v&&(fe.push.apply(u.__h,u.__k),u.__k=[]),u.state=u.__s,u.getChildContext&&(r=K({},r,u.getChildContext())),v&&o.__c&&
u.getSnapshotBeforeUpdate&&(h=u.getSnapshotBeforeUpdate(_,w)),B=d&&d.type===g&&d.key==null?d.props.children:d,y.__P&&(d=a,i=(e=y.__P).namespaceURI,l=s=null,o.props&&o.props.__P!=e&&(o.__k.some(function(I){
I&&Ae(I,I)}),o.__k=null),a=o.__k&&z(o,0)),a=nt(e,B,t,o,r,i,s,c,a,l,p),y.__P&&(t.__e=null,a=d),t.__u&=-161,m&&m.some(G),u.__h.length&&c.push(u),1&u.__g&&(u.__g&=-4)}catch(I){if(c.length=f,t.__v=null,l||
s)if(I&&I.then){if(t.__u|=128|l,s){for(~(J=s.indexOf(a||void 0))||(J=s.length);(U=s[J-1])&&U.nodeType==8;)J--;for(;J<s.length;J++)if(U=s[J])if(s[J]=null,N){if(U==Y)break}else{if(U.nodeType!=8)break;U.
data.startsWith("$s")&&(Y=ue(N=U))}}if(!N){for(;a&&a.nodeType==8&&a.nextSibling;)a=a.nextSibling;N=a}(d=ue(N=t.__c.__z||(t.__c.__z=N)))?(t.__e=N,a=d):t.__e=a,a=a&&a.nextSibling}else s&&s.some(G);else t.
__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(qe){qe&&(qe.__=t)}),I&&I.then||rt(t),(d=o.__c)&&d.__v!=t&&((t.__c=d).__v=t),b.__e(I,t,o)}}else a=t.__e=nn(o.__e,t,o,r,i,s,c,l,p,e);return(d=b.diffed)&&
d(t),a}function ue(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.
push(e)}}function rt(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(rt))}function st(e,t,o){for(var r=0;r<o.length;)Me(o[r++],o[r++],o[r++]);b.__c&&b.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.
some(function(s){s.call(i)})}catch(s){b.__e(s,i.__v)}})}function nn(e,t,o,r,i,s,c,a,l,p){var d,m,f,u,_,w,h,y,v=o.props||pe,T=t.props,C=t.type;if(C=="svg"?i="http://www.w3.org/2000/svg":C=="math"?i="ht\
tp://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),s){for(d=0;d<s.length;d++)if((_=s[d])&&(C?_.localName==C:_.nodeType==3)){e=_,s[d]=null;break}}if(!e){if(y=p.ownerDocument||document,
!C)return y.createTextNode(T);e=y.createElementNS(i,C,T.is?T:p),a&&(b.__m&&b.__m(t,s),a=!1),s=null}if(C){if(p=C=="template"&&e.content||e,s=C=="textarea"&&T.defaultValue!=null?null:s&&et.call(p.childNodes),
!a&&s)for(v={},d=0;d<e.attributes.length;d++)v[(_=e.attributes[d]).name]=_.value;for(d in v)_=v[d],d=="dangerouslySetInnerHTML"?f=_:d=="children"||d in T||d=="value"&&"defaultValue"in T||d=="checked"&&
"defaultChecked"in T||ie(e,d,null,_,i);for(d in T)_=T[d],d=="children"?u=_:d=="dangerouslySetInnerHTML"?m=_:d=="value"?w=_:d=="checked"?h=_:a&&typeof _!="function"||v[d]===_||ie(e,d,_,v[d],i);m?(a||f&&
(m.__html==f.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[]):(f&&(e.textContent=""),(C=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Qt.test(C))&&(i="http://www.w3.org/19\
99/xhtml"),nt(p,u,t,o,r,i,s,c,s?s[0]:o.__k&&z(o,0),a,l),s&&s.some(G)),a&&C!="textarea"||(d="value",C=="progress"&&w==null?e.removeAttribute(d):w==null||w===e[d]&&(C!="progress"||w)||ie(e,d,w,v[d],i),d=
"checked",h!=null&&h!=e[d]&&ie(e,d,h,v[d],i))}else v===T||a&&e.data==T||(e.data=T);return e}function Me(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t==
"function"?t():e(null)):e.current=t}catch(i){b.__e(i,o)}}function Ae(e,t,o){var r,i,s,c;if(b.unmount&&b.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||Me(r,null,t,e),r=e.__c){if(r.componentWillUnmount)
try{r.componentWillUnmount()}catch(a){b.__e(a,t)}r.__P=r.__n=null}if(r=e.__k)for(c=0;c<r.length;c++)r[c]&&Ae(r[c],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(i=ue(r,s=[]))&&
(r==e.__e&&s.some(G),G(i),G(r)),G(e.__e)),e.__e=e.__c=e.__=null}function on(e,t,o){return this.constructor(e,o)}function it(e,t){var o,r,i,s;b.__&&b.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&
32&e.__u)?null:t.__k,t.__k=ce(g,{children:[e]}),i=[],s=[],Pe(t,t.__k,r||pe,pe,t.namespaceURI,r?null:t.firstChild?et.call(t.childNodes):null,i,r?r.__e:t.firstChild,o,s),st(i,t.__k,s),t.__k.props.children=
null}function at(e){function t(o){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(s){this.props.value!=s.value&&
r.forEach(function(c){c.__g|=4,Re(c)})},this.sub=function(s){r.add(s);var c=s.componentWillUnmount;s.componentWillUnmount=function(){r.delete(s),c&&c.call(s)}}),o.children}return t.__c="__cC"+Qe++,t.__=
e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}b={__e:function(e,t,o,r){for(var i,s,c;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((c=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(e)),i.componentDidCatch&&
(i.componentDidCatch(e,r||{}),c=1),c&&8&i.__g)return void(i.__g|=2)}catch(a){e=a}}throw de=0,e}},Ke=0,Yt=function(e){return e!=null&&e.constructor===te},le.prototype.setState=function(e,t){var o=this.
__s;o&&o!=this.state||(o=this.__s=K({},this.state)),typeof e=="function"&&(e=e(K({},o),this.props)),e&&(K(o,e),this.__v&&(t&&this.__k.push(t),Re(this)))},le.prototype.forceUpdate=function(e){this.__v&&
(this.__g|=4,e&&this.__h.push(e),Re(this))},le.prototype.render=g,j=[],de=0,ze=function(e,t){return e.__v.__b-t.__v.__b},ae=Symbol(),Ye=/(PointerCapture)$|Capture$/i,$e=0,Ee={},Qe=0;var mt,O,ct,Je=Object.is,_e=0,ht=[],me=[],M=b,lt=M.__r,ut=M.diffed,dt=M.__c,pt=M.unmount;function he(e){var t=mt++;M.__h&&M.__h(O,t,_e||e),_e=0;var o=O.__H||(O.__H={__:[],__h:[]});return o.__[t]||(o.__[t]=
{})}function P(e){return _e=1,rn(yt,e)}function rn(e,t,o){var r,i=he(2);return i.t=e,i.__c||(i.__=[o?o(t):yt(void 0,t),function(s){var c=(i.__N||i.__)[0],a=i.t(c,s);Je(c,a)||(i.__N=[a,i.__[1]],i.__c.setState(
{}))}],i.__c=O,O.__f||(O.__f=!0,O.shouldComponentUpdate=(r=O.shouldComponentUpdate,function(s,c,a){var l=this.__H;if(!l)return!0;var p=!1,d=this.props!=s;if(l.__.some(function(f){f.__N&&(p=!0,Je(f.__[0],
f.__N[0])||(d=!0))}),r){var m=r.call(this,s,c,a);return p?m||d:m}return!p||d}))),i.__}function ge(e,t){var o=he(4);!M.__s&&vt(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,O.__h.push(o))}function Xe(e){return _e=5,X(function(){return{current:e}},[])}function X(e,t){var o=he(7);return vt(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function gt(e){var t=O.context[e.__c],o=he(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(O)),t.props.value):e.__}function wt(e){for(var t,o=[],r=function(){try{ne(t)}catch(i){e?M.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},o.push(t))}};t=me.shift();)r();me=o}function sn(){var e;do for(wt(1);e=ht.shift();){
var t=e.__H;if(e.__P&&t)try{t.__h.some(ne),t.__h.some(Oe),t.__h=[]}catch(o){t.__h=[],M.__e(o,e.__v)}}while(me.length)}M.__k=wt,M.__r=function(e){lt&&lt(e);var t=e.__c,o=t.__H;o&&(O==t?t.__h=[]:(o.__h.
some(ne),o.__h.some(Oe)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),O=t,mt=0},M.diffed=function(e){ut&&ut(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&_t(ht.push(t)),t.__H.__.
some(function(o){o.u&&(o.__H=o.u)})),O=null},M.__c=function(e,t){t.some(function(o){try{o.__h.some(ne),o.__h=o.__h.filter(function(r){return!r.__||Oe(r)})}catch(r){o.__h=[function(){throw r}]}}),dt&&dt(
e,t)},M.unmount=function(e){pt&&pt(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}i.__P=o,_t(me.push(
i))}else ne(i)}catch(s){t=s}}),r.__H=void 0,t&&M.__e(t,r.__v))};var ft=typeof requestAnimationFrame=="function";function an(e){var t=function(){clearTimeout(o),ft&&cancelAnimationFrame(r),setTimeout(e)},
o=setTimeout(t,35),r=ft&&requestAnimationFrame(t)}function _t(e){e!=1&&ct==M.requestAnimationFrame||((ct=M.requestAnimationFrame)||an)(sn)}function ne(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,
t())}function Oe(e){e.__c=e.__()}function vt(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!Je(o,e[r])})}function yt(e,t){return typeof t=="function"?t(e):t}var cn=Symbol.for("pv"),ln=0;function n(e,t,o,r,i,s){t||(t={});var c,a,l=t;if("ref"in l&&typeof e!="function")for(a in l={},t)a=="ref"?c=t[a]:l[a]=t[a];var p={type:e,props:l,key:o,ref:c,__k:null,__:null,__b:0,__e:null,__c:null,constructor:cn,
__v:--ln,__i:-1,__u:0};return(i||s)&&(p.__source=i,p.__self=s),b.vnode&&b.vnode(p),p}async function Le(e){try{return await navigator.clipboard.writeText(e),!0}catch{return!1}}function oe({text:e,label:t}){let[o,r]=P(),i=o?.worked?"Copied":"Select it to copy";return n("button",{class:"\
small","aria-live":"polite",onClick:async()=>r({text:e,worked:await Le(e)}),onBlur:()=>r(void 0),children:o?.text===e?i:t??"Copy"})}function D({text:e}){return n("div",{class:"copyable",children:[n("c\
ode",{children:e}),n(oe,{text:e})]})}function un({role:e}){return["frame","dialog","window"].includes(e)}function bt(e){return e.widgets.filter(un).slice(1).at(-1)}function xt([e,t,o,r]){return[e+Math.floor(o/2),t+Math.floor(r/2)]}function Ne(e,[
t,o]){return e.widgets.findLast(({area:r})=>{if(!r)return!1;let[i,s,c,a]=r;return t>=i&&t<i+c&&o>=s&&o<s+a})}function kt(e,t){return e.widgets.find(o=>o.address===t)}function dn(e){let t=new Map;for(let{
area:o,...r}of e.widgets)o&&!t.has(r.address)&&t.set(r.address,{...r,area:o});return[...t.values()].sort((o,r)=>o.area[1]-r.area[1]||o.area[0]-r.area[0])}function St(e,t,o){let r=dn(e),i=r.findIndex(p=>p.
address===t),s=r[i];if(!s)return r[0];if(o==="ArrowRight")return r[(i+1)%r.length];if(o==="ArrowLeft")return r.at(i-1);let c=o==="ArrowDown"?1:-1,a=({area:p})=>Math.abs(p[1]-s.area[1])+2*Math.abs(p[0]-
s.area[0]);return r.filter(({area:p})=>c*(p[1]-s.area[1])>0).sort((p,d)=>a(p)-a(d))[0]??s}function we({role:e,disabled:t,actions:o=[]}){let r=t?`${e}, disabled`:e;return o.length>0?`${r}: ${o.join(", ")}`:
r}var pn=100;function Tt({area:e,kind:t}){return n("rect",{class:t,x:e[0],y:e[1],width:e[2],height:e[3]})}function Ct(e,[t,o]){let r=e.currentTarget.getBoundingClientRect(),i=(s,c)=>Math.max(0,Math.floor(
s*c));return[i(e.clientX-r.left,t/r.width),i(e.clientY-r.top,o/r.height)]}function fn([e,t,o,r],i){let s=(a,l)=>`${Math.max(0,100*a/l)}%`,c=e<i[0]/2?{left:s(e,i[0])}:{right:s(i[0]-e-o,i[0])};return r>
Math.max(i[1]/3,pn)?{...c,top:s(t,i[1])}:t<i[1]/2?{...c,top:s(t+r,i[1])}:{...c,bottom:s(i[1]-t,i[1])}}function V({shot:e,label:t,marks:o,describe:r,onPick:i,children:s}){let[c,a]=P(),[l,p]=P(),[d,m]=P(),
[f,u]=e.size,_=kt(e,l),w=c&&Ne(e,c),h=w??_,y=x=>r?.(x)||we(x),v=X(()=>{let x=new Map(e.widgets.toReversed().map(J=>[J.address,J.area])),A=bt(e),B=A?[A]:[],Y=(e.png?B:e.widgets).map(({address:J})=>({address:J,
kind:"box"}));return n("g",{children:[e.png&&n("image",{href:`data:image/png;base64,${e.png}`,width:f,height:u}),[...Y,...o??[]].map(({address:J,kind:U})=>{let F=x.get(J);return F&&n(Tt,{area:F,kind:U})})]})},
[e,o]);async function T(x){let{address:A}=x.widget;p(A),i?i(x):await Le(A)&&m(A)}function C(x,A){let B=Ct(x,e.size),N=Ne(e,B);N&&T({widget:N,point:B,near:[x.clientX,x.clientY],action:A})}return n("fig\
ure",{class:"picture",children:[n("figcaption",{children:e.png?t:`${t} (only outlines, as a secret shows)`}),s,n("div",{class:"canvas",style:{width:`min(100%, ${f}px)`},role:"application",tabIndex:0,"\
aria-label":`${t}. The arrow keys go from widget to widget, and Enter takes one.`,onPointerMove:x=>a(Ct(x,e.size)),onPointerLeave:()=>a(void 0),onClick:x=>C(x,x.detail===2?"double-click":void 0),onContextMenu:x=>{
i&&(x.preventDefault(),C(x,"right-click"))},onKeyDown:x=>{if(!x.altKey){if(x.key.startsWith("Arrow"))a(void 0),p(St(e,l,x.key)?.address);else if(x.key==="Enter"&&_?.area){let A=x.currentTarget.getBoundingClientRect(),
[B,N]=xt(_.area).map(Y=>Y*A.width/f);T({widget:_,near:[A.left+B,A.top+N]})}else return;x.preventDefault()}},children:[n("svg",{viewBox:`0 0 ${f} ${u}`,"aria-hidden":"true",children:[v,h?.area&&n(Tt,{area:h.
area,kind:w?"pointed":"chosen"})]}),w?.area&&n("span",{class:"tip",style:fn(w.area,e.size),"aria-hidden":"true",children:w.address})]}),n("div",{class:"readout",role:"status",children:h?n(g,{children:[
n("code",{children:h.address})," ",!w&&n(oe,{text:h.address})," ",n("span",{class:"hint",children:[y(h),!i&&w&&(d===h.address?" (copied)":" (click to copy)")]})]}):n("span",{class:"hint",children:"Poi\
nt at a widget to see its address."})})]})}var _n={passed:"good",repaired:"good",added:"good",blocked:"bad",failed:"bad",crashed:"bad",frozen:"bad",flaky:"bad",inconclusive:"bad",removed:"bad",unrepaired:"bad",rejected:"bad","new error":"bad",
"no effect":"bad","new dialog":"warm","to review":"warm","out of reach":"warm",changed:"warm",doubtful:"warm",lossy:"warm",renamed:"warm","mended, not saved":"warm","not saved":"warm",moved:"violet"};
function k({word:e,number:t}){return n("b",{class:`tag ${_n[e]??""}`,children:t===void 0?e:`${t.toLocaleString("en")} ${e}`})}function q({text:e}){return n(g,{children:e.split("`").map((t,o)=>o%2?n("c\
ode",{children:t}):t)})}function Q(e){return e.text?n("details",{open:e.open,children:[n("summary",{children:e.title}),n("pre",{tabIndex:0,children:e.text})]}):null}function R(e){return n("section",{children:[
n("h2",{children:e.title}),e.children]})}function Et({difference:e}){return!e||e.key==="picture"?null:n("table",{class:"contrast",children:[n("caption",{children:e.at?`${e.key}, at ${e.at}`:e.key}),n(
"tbody",{children:[n("tr",{children:[n("th",{scope:"row",children:"Expected"}),n("td",{class:"good",children:e.expected})]}),n("tr",{children:[n("th",{scope:"row",children:"Actual"}),n("td",{class:"ba\
d",children:e.actual})]})]})]})}function Rt(e){let{side:t,place:o,shots:r,describe:i}=e,s=X(()=>o?.widget?[{address:o.widget,kind:o.is_inside?"holder":"target"}]:[],[o]),c=r[o?.shot??-1];if(!o||!c){let l=o?`There is no picture of "${o.
window}".`:"It has no such window.";return n("figure",{class:"picture",children:[n("figcaption",{children:t}),n("p",{class:"absent",children:l})]})}let a=o.is_inside&&o.widget?`inside ${o.widget}`:o.window;
return n(V,{shot:c,label:`${t}: ${a}`,marks:s,describe:i,children:o.neighbours.length>0&&n("ul",{class:"neighbours","aria-label":"What it holds",children:o.neighbours.map(({label:l,is_meant:p})=>n("li",
{children:p?n("mark",{children:l}):l}))})})}function ve({change:e,...t}){let[o,r]=e.places;return!o&&!r?null:n("div",{class:"beside",children:[n(Rt,{side:"Old version",place:o,...t}),n(Rt,{side:"New v\
ersion",place:r,...t})]})}function $t({change:e}){return e.confidence===null?null:n("p",{children:[n("b",{children:"Why they are matched"})," (",Math.round(100*e.confidence),"% confidence):"," ",e.evidence.
join(", "),"."]})}function Z({notes:e}){return n(g,{children:e.map(t=>n("p",{class:"note",children:n(q,{text:t})}))})}var mn=200;function $({items:e,first:t=100,children:o,...r}){let[i,s]=P(t),c=e.length-i;return n(g,{children:[n("ul",{class:r.class??"rows",children:e.slice(0,i).map(a=>n("li",{children:o(a)}))}),c>0&&
n("button",{class:"more",onClick:()=>s(i+mn),children:["Show more (",c.toLocaleString("en")," left)"]})]})}function L(e,t){return`${e.toLocaleString("en")} ${t}${e===1?"":"s"}`}function ye(e){let t=e.toLowerCase().split(/\s+/).filter(Boolean);return o=>{let r=o.toLowerCase();return t.every(i=>r.includes(i))}}
function re(e,t){let o=new Map;for(let r of e){let i=o.get(t(r));i?i.push(r):o.set(t(r),[r])}return o}function E(e,t={}){let o=Object.entries(t).filter(([,i])=>i!==void 0&&i!==""),r=new URLSearchParams(o.map(([i,s])=>[i,String(s)])).toString();return r?`#${e}?${r}`:`#${e}`}function We(){let[e="",...t]=location.
hash.slice(1).split("?");return{view:e,query:new URLSearchParams(t.join("?"))}}function Pt(){let[,e]=P(location.hash);return ge(()=>{let t=()=>e(location.hash);return addEventListener("hashchange",t),
()=>removeEventListener("hashchange",t)},[]),We()}function ee({test:e}){return n(g,{children:[n(k,{word:e.outcome}),n("span",{children:[n("a",{href:E("test",{name:e.name}),children:e.name})," ",e.repair&&
e.repair.heading!=="unrepaired"&&n(k,{word:e.repair.heading})," ",n("span",{class:"hint",children:e.reason})]})]})}function W({change:e}){return n(g,{children:[n(k,{word:e.kind}),n("span",{children:[n(
"a",{href:E("change",{is:e.text}),children:e.text})," ",e.review&&n(k,{word:e.review==="open"?"to review":"rejected"})," ",e.tests.length>0&&n("span",{class:"hint",children:L(e.tests.length,"test")})]})]})}
function H({what:e}){return n(g,{children:[n("h1",{children:["This report has no such ",e]}),n("p",{children:["The link may be from another run. ",n("a",{href:"#",children:"See the verdict of this one\
."})]})]})}var hn=["renamed","moved","added"];function*Mt(e,t,o){for(let r of t)yield{entry:r,window:e,holders:o},yield*Mt(e,r.inside,[...o,r])}var be=class{constructor(t){this.report=t;this.changes=t.changes??[];
let r=(t.model?.windows??[]).flatMap(l=>[...Mt(l,l.entries,[])]);this.events=new Map(r.map(l=>[l.entry.id,l]));let i=t.model?.unexplored??[];this.unexplored=new Map(i.flatMap(l=>l.events.map(p=>[p,l.reason])));
let s=this.changes.flatMap(l=>l.tests.map(p=>({test:p,change:l})));this.changesByTest=re(s,l=>l.test);let c=t.tests.filter(l=>l.failure),a=re(c,l=>this.culprit(l)?.text??l.failure?.cause??"");this.causes=
[...a].map(([l,p])=>{let d=p,m=this.culprit(d[0]);return{key:l,tests:d,change:m,text:m?.text??d[0].failure?.text??""}}),this.causes.sort((l,p)=>p.tests.length-l.tests.length)}report;changes;events;causes;unexplored;changesByTest;changesOf(t){
return(this.changesByTest.get(t.name)??[]).map(o=>o.change)}culprit(t){if(t.repair?.heading==="unrepaired")return this.changesOf(t).find(o=>!hn.includes(o.kind))}describe=t=>{let o=[this.events.get(t.
address)?.entry.does,this.unexplored.get(t.address)];return[we(t),...o].filter(Boolean).join("; ")}},Fe=at(null);function S(){let e=gt(Fe);if(!e)throw new Error("a view is outside the report");return e}function At(){let{changes:e}=S();return n(g,{children:[n("h1",{children:L(e.length,"change")}),n("p",{class:"hint",children:"What awaits review comes first, and then what most tests have met."}),n($,{
items:e,children:t=>n(W,{change:t})})]})}function Jt({text:e}){let{report:t,changes:o,events:r,describe:i}=S(),s=o.find(p=>p.text===e);if(!s)return n(H,{what:"change"});let c=new Set(s.tests),a=t.tests.
filter(p=>c.has(p.name)),l=r.get(s.event??"");return n(g,{children:[n("h1",{children:[s.text," ",n(k,{word:s.kind})]}),s.review==="open"&&n("p",{children:"It awaits review, and the run stays red until\
 someone accepts it."}),s.review==="rejected"&&n("p",{children:"It was rejected in review, so the app has to be mended."}),s.kind==="doubtful"&&n("p",{children:"This match is too weak to be applied, u\
nless it is accepted in review."}),s.kind==="new dialog"&&n("p",{children:"In the old version, that window did not come up there. Each number in its text is written as #."}),n($t,{change:s}),l&&n("p",
{children:[n("a",{href:E("window",{name:l.window.name,event:l.entry.id}),children:"See it in its window"}),l.entry.does&&n("span",{class:"hint",children:[" ","\xB7 ",s.kind==="removed"?"In the old ver\
sion it":"It"," ",l.entry.does,"."]})]}),n(R,{title:a.length>0?`${L(a.length,"test")} met it`:"No test uses it",children:n($,{items:a,first:10,children:p=>n(ee,{test:p})})}),n(Z,{notes:t.missing_pictures}),
n(ve,{change:s,shots:t.shots,describe:i})]})}var Ot={add_events:["id","like"],add_edges:["from","to"],remove_edges:["from","to"]};function Ie(e){return{list:"remove_events",values:[e]}}function xe(e=""){return JSON.stringify(e).replaceAll("\x7F",
"\\u007f")}function Xt({list:e,values:t}){return(Ot[e]??[]).flatMap((r,i)=>t[i]?[`${r} = ${xe(t[i])}`]:[])}function gn(e){let[t,o]=e.values;return e.list==="windows"?`${xe(t)} = ${xe(o)}
`:`
  ${e.list==="remove_events"?xe(t):`{ ${Xt(e).join(", ")} }`},`}function Lt(e,{added:t,dropped:o}){let r=d=>t.filter(m=>m.list===d),i=d=>r(d).map(gn).join(""),s=d=>r(d).length>0&&!e.some(m=>m.is==="sl\
ot"&&m.list===d),c=d=>d.is==="entry"&&d.list==="windows"&&r("windows").some(m=>m.values[0]===d.values[0]),a=e.filter((d,m)=>!o.includes(m)&&!c(d)),l=t.filter(({list:d})=>Ot[d]&&s(d));return[s("remove_\
events")?`remove_events = [${i("remove_events")}
]
`:"",a.map(d=>d.is==="slot"?i(d.list):d.text).join(""),s("windows")?`[windows]
${i("windows")}`:"",...l.map(d=>`[[${d.list}]]
${Xt(d).join(`
`)}
`)].filter(Boolean).join(`
`)}function Nt(){let[e,t]=P([]),o=e.at(-1)??{added:[],dropped:[]},r=a=>t([...e,{...o,...a}]),i=(a,l)=>JSON.stringify(a)===JSON.stringify(l),s=(a,l)=>i(a,l)||a.list==="windows"&&l.list==="windows"&&a.values[0]===
l.values[0],c=a=>o.added.some(l=>i(l,a));return{...o,canUndo:e.length>0,has:c,toggle(a){let l=o.added.filter(p=>!s(p,a));r({added:c(a)?l:[...l,a]})},drop:a=>r({dropped:[...o.dropped,a]}),undo:()=>t(e.
slice(0,-1))}}var wn=50,Wt=[{label:"From (empty for the start)",names:"event",isOptional:!0},{label:"To",names:"event"}],He={remove_events:{title:"Take out an event",fields:[{label:"Event",names:"event"}]},windows:{
title:"Rename a window",fields:[{label:"Window",names:"window"},{label:"New name"}]},add_events:{title:"Add an event",fields:[{label:"Its address"},{label:"An event that it is like",names:"event",isOptional:!0}]},
add_edges:{title:"Add an edge",fields:Wt},remove_edges:{title:"Take out an edge",fields:Wt}};function vn({edits:e}){let{events:t,report:o}=S(),[r,i]=P("remove_events"),[s,c]=P([]),[a,l]=P(""),{fields:p}=He[r],
d=e.added.flatMap(u=>u.list==="add_events"?u.values.slice(0,1):[]),m={event:[...t.keys(),...d],window:o.model?.windows.map(u=>u.name)??[]};function f(){let u=p.map((w,h)=>s[h]?.trim()??""),_=p.findIndex(
({names:w},h)=>w&&u[h]&&!m[w].includes(u[h]));if(_>=0)return l(`The model has no ${p[_]?.names} "${u[_]}".`);if(r==="add_events"&&!u[0]?.includes(" > "))return l('An address reads like "main > File".');
e.has({list:r,values:u})||e.toggle({list:r,values:u}),c([]),l("")}return n("form",{class:"fields",onSubmit:u=>{u.preventDefault(),f()},children:[n("label",{children:["Kind",n("select",{value:r,onChange:u=>i(
u.currentTarget.value),children:Object.entries(He).map(([u,{title:_}])=>n("option",{value:u,children:_}))})]}),p.map(({label:u,names:_,isOptional:w},h)=>{let y=s[h]??"",v=_?m[_].filter(ye(y)).slice(0,
wn):[];return n("label",{class:"wide",children:[u,n("input",{value:y,required:!w,list:`known-${h}`,onInput:T=>c(Object.assign([...s],{[h]:T.currentTarget.value}))}),n("datalist",{id:`known-${h}`,children:v.
map(T=>n("option",{value:T}))})]})}),n("button",{children:"Add"}),a&&n("p",{class:"bad",role:"alert",children:a})]})}function Ft({edits:e}){let t=S().report.corrections;if(!t)return n(H,{what:"model"});
let o=Lt(t.pieces,e),r=t.pieces.flatMap((s,c)=>s.is==="entry"&&!e.dropped.includes(c)?[{...s,isNew:!1,remove:()=>e.drop(c)}]:[]),i=e.added.map(s=>({...s,isNew:!0,remove:()=>e.toggle(s)}));return n(g,{
children:[n("h1",{children:"Corrections"}),n("p",{children:["Each rip applies these to its model. They start from ",n("code",{children:t.name})," as it was for this run. Put the saved file in its plac\
e, and rip again."]}),n(vn,{edits:e}),n($,{items:[...r,...i],children:({list:s,values:c,isNew:a,remove:l})=>{let p=`${He[s].title}: ${c.filter(Boolean).join(", ")}`;return n(g,{children:[n("span",{children:[
p," ",a&&n(k,{word:"added"})]}),n("button",{class:"small","aria-label":`Remove: ${p}`,onClick:l,children:"Remove"})]})}}),n(R,{title:"What will be saved",children:[n("pre",{tabIndex:0,children:o||"# N\
o corrections yet."}),n("p",{class:"buttons",children:[n("a",{class:"button primary",download:t.name,href:`data:application/toml;charset=utf-8,${encodeURIComponent(o)}`,children:["Save ",t.name]}),n("\
button",{"aria-disabled":!e.canUndo,onClick:e.undo,children:"Undo"})]})]})]})}function yn(e){let{steps:t,difference:o}=e,r=t?.moments.slice(1,(e.step??1/0)+1)??[];return[`Test "${e.name}" ${e.outcome}: ${e.reason??""}`,(t?.place??e.place)&&`Written in: ${t?.place??e.place}`,r.length>
0&&"Steps:",...r.map((s,c)=>`  ${c+1}. ${s.what}`),t?.failed&&`Failed at: ${t.failed}`,o&&`Expected: ${o.expected}
Actual: ${o.actual}`,t?.nearest.length&&`Nearest addresses: ${t.nearest.join("; ")}`,t?.replay&&`Run it again: ${t.replay}`,e.trace,e.log&&`The app's output:
${e.log}`].filter(Boolean).join(`
`)}function De(e){let t=e?.nearest.map(o=>({address:o,kind:"near"}))??[];return e?.subject?[{address:e.subject,kind:"target"}]:t}function bn({picture:e}){let t={Expected:e.expected,Actual:e.actual,Difference:e.
difference};return n("div",{class:"beside",children:Object.entries(t).map(([o,r])=>n("figure",{class:"picture",children:[n("figcaption",{children:[o,": ",e.file]}),r?n("img",{src:`data:image/png;base6\
4,${r}`,alt:o}):n("p",{class:"absent",children:"none"})]}))})}function xn({test:e}){let t=S(),o=X(()=>De(e.steps),[e]),r=e.steps?.moments.filter(l=>l.seconds!==void 0)??[],i=r[e.step??0]??r.at(-1),s=t.
report.shots[i?.shot??-1],c=s??t.report.shots[r.findLast(l=>l.shot!==null)?.shot??-1],a=t.culprit(e);return c?n(V,{shot:c,label:s?"What was on the screen":"What was last on the screen",marks:o,describe:t.
describe}):a?n(g,{children:[n(Z,{notes:t.report.missing_pictures}),n(ve,{change:a,shots:t.report.shots,describe:t.describe})]}):n("p",{class:"hint",children:["No picture was kept of this test. To get \
one, run it alone with ",n("code",{children:"--report"}),"."]})}function se({test:e,isOnItsPage:t,hasATrace:o}){let{steps:r}=e,i=r?.place??e.place,s=(c,a)=>a?n(g,{children:[n("dt",{children:c}),n("dd",
{children:a})]}):null;return n("article",{class:"card failure",children:[n("dl",{children:[s("Test",!t&&n(g,{children:[n("a",{href:E("test",{name:e.name}),children:e.name})," ",n(k,{word:e.outcome})]})),
s("What happened",e.reason??""),s("Step",r?.failed&&n("code",{children:r.failed})),s("Written in",i&&n("code",{children:i})),s("Note",e.note),s("Nearest addresses",!!r?.nearest.length&&n(g,{children:r.
nearest.map(c=>n(D,{text:c}))})),s("Run it again",r?.replay&&n(D,{text:r.replay})),s("Step through it",r?.open&&n(D,{text:r.open}))]}),n(Et,{difference:e.difference}),r?.wrong_pictures.map(c=>n(bn,{picture:c})),
(e.mismatches?.length??0)>1&&n($,{items:e.mismatches??[],first:10,children:c=>c}),!o&&n(xn,{test:e}),n(Q,{title:e.outcome==="frozen"?"Threads":"Stack trace",text:e.trace,open:!0}),n(Q,{title:"The app'\
s output",text:e.log}),n(Q,{title:"All widgets",text:r?.tree}),n("p",{children:n(oe,{text:yn(e),label:"Copy all this for a developer"})})]})}function It(e){let t=S().causes.find(({key:i})=>i===e.cause);
if(!t)return n(H,{what:"cause"});let[o,...r]=t.tests;return n(g,{children:[n("h1",{children:t.text}),t.change&&n("p",{class:"row",children:n(W,{change:t.change})}),n(se,{test:o}),r.length>0&&n(R,{title:`${L(
r.length,"more test")} with this cause`,children:n($,{items:r,children:i=>n(ee,{test:i})})})]})}var[ke,Se]=[250,26],Ht=26;function Be({counts:e}){return n(g,{children:[e.events>0&&n("span",{class:"hint",children:L(e.events,"event")})," ",e.changed>0&&n(k,{word:"changed",number:e.changed})," ",e.
uncovered>0&&n(k,{word:"uncovered",number:e.uncovered})]})}function Ue({window:e}){return n("span",{children:[n("a",{href:E("window",{name:e.name}),children:e.name})," ",e.change&&n(k,{word:e.change}),
" ",n(Be,{counts:e.counts})]})}function Ve({id:e}){let t=S().events.get(e),o=t?.window.name??e.split(" > ")[0];return n("span",{children:[n("a",{href:E("window",{name:o,event:e}),children:e})," ",t?.entry.
change&&n(k,{word:t.entry.change})," ",n("span",{class:"hint",children:t?.entry.does})]})}function kn({model:{map:e,windows:t,has_coverage:o}}){let r=i=>e.boxes[i]??[0,0];return n("div",{class:"map",children:n(
"svg",{viewBox:`-2 -2 ${e.size.join(" ")}`,width:e.size[0],role:"group","aria-label":"Which window opens which",children:[e.links.map(([i,s])=>{let[[c,a],[l,p]]=[r(i),r(s)];return n("path",{d:`M${c+ke}\
,${a+Se/2} h20 V${p+Se/2} H${l}`})}),t.map(({name:i,change:s,counts:c},a)=>n("a",{href:E("window",{name:i}),"aria-label":i,children:n("g",{transform:`translate(${r(a).join()})`,children:[n("rect",{class:`\
box ${s||(c.changed?"changed":"")}`,width:ke,height:Se,rx:4}),o&&c.events>0&&n("rect",{class:"covered",y:Se-3,width:ke*(1-c.uncovered/c.events),height:3}),n("text",{x:8,y:17,children:i.length>Ht?`${i.
slice(0,Ht)}\u2026`:i}),n("text",{x:ke-8,y:17,"text-anchor":"end",children:c.events||""})]})}))]})})}function Dt(){let{model:e}=S().report;return e?n(g,{children:[n("h1",{children:L(e.windows.length,"\
window")}),e.map.boxes.length>0&&n(g,{children:[n("p",{class:"hint",children:["Each stands to the right of one that opens it, with the number of its events.",e.compares&&" Those with changes are colou\
red.",e.has_coverage&&" The green line is the share that the tests perform."]}),n(kn,{model:e})]}),n($,{items:e.windows,children:t=>n(Ue,{window:t})})]}):n(H,{what:"model"})}function Bt(){let e=S().report.
model?.unexplored??[];return n(g,{children:[n("h1",{children:"What the rip did not explore"}),n("p",{class:"hint",children:"What lies behind these is unknown. Each is marked in the picture of its wind\
ow."}),e.map(({reason:t,events:o})=>n(R,{title:n(g,{children:[n(q,{text:t})," (",o.length,")"]}),children:n($,{items:o,first:20,children:r=>n(Ve,{id:r})})}))]})}function je({view:e,query:t,outcome:o,...r}){let i=S().report.tests,s=r.tests??i,c=X(()=>[...re(s,l=>l.outcome)],[s]);if(s.length===0)return null;let a=(l,p,d)=>n("a",{href:E(e,{for:t,outcome:d}),"ari\
a-current":d===o?"true":void 0,children:n(k,{word:l,number:p})});return n("nav",{class:"outcomes","aria-label":"Tests by outcome",children:[a("in all",s.length,""),c.map(([l,p])=>a(l,p.length,l))]})}function Te(e){
return e.items.length===0?null:n(R,{title:L(e.items.length,e.noun),children:n($,{items:e.items,first:50,children:e.children})})}function Ut({view:e,query:t,outcome:o}){let{report:r,events:i,changes:s}=S(),
c=ye(t),a=X(()=>r.tests.filter(w=>c(`${w.name} ${w.reason??""}`)).sort((w,h)=>+!w.failure-+!h.failure),[t]),l=a.filter(_=>!o||_.outcome===o),p=(_,w)=>e==="search"&&!o?_.filter(h=>c(w(h))):[],d=p(s,_=>_.
text),m=p([...i.values()],({entry:_})=>`${_.id} ${_.was??""}`),f=p(r.model?.windows??[],_=>_.name),u=[l,d,m,f].every(_=>_.length===0);return n(g,{children:[n("h1",{children:e==="search"?"Search":"Test\
s"}),n(je,{view:e,query:t,outcome:o,tests:a}),n("p",{role:"status",children:[u&&(o?`No test that fits is ${o}. `:`No test, event or window has "${t}". `),u&&o&&n("a",{href:E(e,{for:t}),children:"Show \
all outcomes."})]}),n("div",{children:[n(Te,{noun:"window",items:f,children:_=>n(Ue,{window:_})}),n(Te,{noun:"change",items:d,children:_=>n(W,{change:_})}),n(Te,{noun:"test",items:l,children:_=>n(ee,{
test:_})}),n(Te,{noun:"event",items:m,children:({entry:_})=>n(Ve,{id:_.id})})]},`${o} ${t}`)]})}var Sn=3;function Tn({cause:e}){let t=e.tests.slice(0,Sn).map(r=>r.name),o=e.tests.length-t.length;return n(g,{children:[n(k,{word:e.tests[0].outcome,number:e.tests.length}),n("span",{children:[n("a",
{href:E("cause",{is:e.key}),children:e.text}),n("br",{}),n("span",{class:"hint",children:[t.join(", "),o>0&&`, and ${o} more`]})]})]})}function Cn({audit:e}){return n("table",{class:"numbers",children:[
n("thead",{children:n("tr",{children:[n("th",{scope:"col",children:"called"}),n("th",{scope:"col",children:"ran"}),n("th",{scope:"col",children:"blocked"})]})}),n("tbody",{children:[n("tr",{children:[
n("th",{scope:"row",children:"usable"}),n("td",{children:e.usable_and_ran}),n("td",{class:e.missed?"bad":"",children:e.missed})]}),n("tr",{children:[n("th",{scope:"row",children:"unusable"}),n("td",{class:e.
false_alarms?"bad":"",children:e.false_alarms}),n("td",{children:e.unusable_and_blocked})]})]})]})}function Vt(){let{report:e,causes:t,changes:o}=S(),r=o.filter(a=>a.review),i=o.filter(a=>!a.review&&a.
tests.length>0),[s,...c]=t;return n(g,{children:[n("div",{class:`verdict ${e.has_findings?"bad":"good"}`,children:[n("h1",{children:e.verdict.sentence}),n(je,{view:"tests"})]}),e.verdict.next.length>0&&
n(R,{title:"What to do next",children:n("ol",{class:"next",children:e.verdict.next.map(({text:a,command:l})=>n("li",{children:[n(q,{text:a}),l&&n(D,{text:l})]}))})}),r.length>0&&n(R,{title:"Changes to\
 review",children:n($,{items:r,first:20,children:a=>n(W,{change:a})})}),s&&n(R,{title:`Tests that did not pass, for ${L(t.length,"cause")}`,children:[n($,{items:t,first:20,children:a=>n(Tn,{cause:a})}),
c.length===0&&n(se,{test:s.tests[0]})]}),i.length>0&&n(R,{title:"Other changes that tests met",children:n($,{items:i,first:10,children:a=>n(W,{change:a})})}),e.audit&&n(R,{title:"Verdicts against the \
replay",children:n(Cn,{audit:e.audit})}),e.remarks.length>0&&n(R,{title:"Also worth knowing",children:n($,{items:e.remarks,first:10,children:([a,l])=>n(g,{children:[n(k,{word:a}),n("span",{children:l})]})})}),
n("details",{class:"figures",open:e.tests.length===0,children:[n("summary",{children:[e.title,": all figures"]}),n("ul",{class:"plain",children:e.summary.map(a=>n("li",{children:a}))})]})]})}var En={ArrowDown:1,ArrowRight:1,ArrowUp:-1,ArrowLeft:-1};function Rn({test:e,moments:t,chosen:o}){let{report:r,describe:i}=S(),s=t[o],c=!!e.reason&&o===(e.step??0),[a,l]=X(()=>{let f=s?.widget??(c?e.
steps?.subject:void 0);return[f?[{address:f,kind:"target"}]:[],c?De(e.steps):[]]},[s]);if(s?.seconds===void 0)return null;let p=r.shots[t[o-1]?.shot??-1],d=r.shots[s.shot??-1],m=o===0?"At the start":`\
After step ${o}`;return n("div",{children:[n("div",{class:"beside",children:[p&&n(V,{shot:p,label:`Before step ${o}`,marks:a,describe:i}),d&&n(V,{shot:d,label:c?"When it failed":m,marks:l,describe:i})]}),
!p&&!d&&n("p",{class:"absent",children:["No picture was kept of this step. To get all, run this test alone with"," ",n("code",{children:"--trace"}),"."]}),n(Q,{title:"The app's output in this step",text:s.
output,open:!0}),!s.output&&n("p",{class:"hint",children:"The app printed nothing in this step."})]})}function jt({test:e,moments:t,step:o}){let r=o===null?e.step??0:Math.trunc(Number(o))||0,i=Math.min(
Math.max(r,0),t.length-1),s=c=>E("test",{name:e.name,step:c});return n("div",{class:"trace",children:[n("ol",{class:"steps",onKeyDown:c=>{let a=i+(En[c.key]??NaN),l=c.currentTarget.querySelectorAll("a")[a];
!l||c.altKey||(c.preventDefault(),l.focus(),location.replace(s(a)))},children:t.map((c,a)=>n("li",{class:e.reason&&a===e.step?"failed":"",children:n("a",{href:s(a),"aria-current":a===i?"step":void 0,children:[
n("span",{class:"number",children:a||""}),n("span",{class:"what",children:[c.what,c.expectations.map(l=>n("span",{class:"hint",children:l}))]}),n("span",{class:"hint time",children:c.seconds===void 0?
"not run":`${c.seconds.toFixed(2)} s`})]})}))}),n(Rn,{test:e,moments:t,chosen:i})]})}var $n={"+":"good","-":"bad","~":"warm"};function Pn({repair:e}){return n(R,{title:"Its repair",children:[n("p",{children:[n(k,{word:e.heading})," ",e.why]}),e.lines.length>0&&n("pre",{tabIndex:0,children:e.
lines.map(([t,o])=>n("div",{class:$n[t],children:`${t} ${o}`}))})]})}function qt({name:e,step:t}){let o=S(),r=o.report.tests.find(l=>l.name===e);if(!r)return n(H,{what:"test"});let i=o.changesOf(r),s=o.
causes.find(({tests:l})=>l.length>1&&l.includes(r)),c=r.steps?.moments.some(l=>l.seconds!==void 0)??!1,a=[r.place,r.seconds&&`${r.seconds} s`,r.ran_because&&`ran because ${r.ran_because}`];return n(g,
{children:[n("h1",{children:[r.name," ",n(k,{word:r.outcome})]}),n("p",{class:"hint",children:[a.filter(Boolean).join(" \xB7 "),s&&" \xB7 ",s&&n("a",{href:E("cause",{is:s.key}),children:[s.tests.length,
" tests have this cause"]})]}),r.failure?n(se,{test:r,isOnItsPage:!0,hasATrace:c}):r.reason&&n("p",{children:r.reason}),i.length>0&&n(R,{title:"The changes that it met",children:n($,{items:i,children:l=>n(
W,{change:l})})}),r.repair&&n(Pn,{repair:r.repair}),r.steps?.moments.length?n(R,{title:c?"Trace":"Its steps, which were not run",children:n(jt,{test:r,moments:r.steps.moments,step:t})}):r.outcome==="p\
assed"&&n("p",{class:"hint",children:["A test that passes keeps its trace only in a run with ",n("code",{children:"--trace"}),"."]}),!r.failure&&r.steps?.replay&&n(R,{title:"Run it again",children:n(D,
{text:r.steps.replay})})]})}var Mn=[["target","chosen"],["added","added"],["removed","removed"],["renamed","renamed"],["moved","moved"],["holder","has changes inside"],["unexplored","not explored, or holds something that is not"]];
function An(e,t,o){let[r,i]=[[],[]];for(let{entry:f,holders:u,window:_}of e.events.values()){if(_!==t)continue;let w=[f,...u],h=f.change||(f.counts.changed>0?"holder":"");h&&!["added","removed"].includes(
t.change)&&(h!=="added"&&r.push({address:f.was??f.widget,kind:h}),h!=="removed"&&i.push({address:f.widget,kind:h})),e.unexplored.has(f.id)&&i.push(...w.map(y=>({address:y.widget,kind:"unexplored"})))}
let s=[...e.unexplored.keys()].filter(f=>!e.events.has(f)&&f.startsWith(`${t.name} > `));i.push(...s.map(f=>({address:f,kind:"unexplored"})));let c=e.events.get(o),a=t.shots.map(f=>new Set(e.report.shots[f??
-1]?.widgets.map(u=>u.address))),l=(f,u)=>a[f]?.has(u)??!1,p=c?[c.entry,...c.holders.toReversed()]:[],[d,m]=[p.map(f=>f.was??f.widget),[...p.map(f=>f.widget),o]];return r.push({address:d.find(f=>l(0,f))??
"",kind:"target"}),i.push({address:m.find(f=>l(1,f))??"",kind:"target"}),[r.filter(f=>l(0,f.address)),i.filter(f=>l(1,f.address))]}function Jn({id:e,edits:t}){let o=S(),r=o.events.get(e)?.entry,i=o.unexplored.
get(e),s=t.has(Ie(e));return n("article",{class:"card",children:[n(D,{text:e}),r?.does&&n("p",{children:["It ",r.does,"."]}),r?.was&&n("p",{children:["It was ",r.was,"."]}),i&&n("p",{class:"hint",children:n(
q,{text:i})}),n($,{items:o.changes.filter(c=>c.event===e),children:c=>n(W,{change:c})}),r&&r.change!=="removed"&&n("label",{children:[n("input",{type:"checkbox",checked:s,onChange:()=>t.toggle(Ie(e))}),
" ","Take it out of the model, as a ",n("a",{href:E("corrections"),children:"correction"})]})]})}function Gt({entry:e,window:t,chosen:o}){let r=S(),[i,s]=P(r.events.get(o)?.holders.includes(e)??!1);return n(
g,{children:[e.inside.length>0?n("button",{class:"twisty","aria-expanded":i,"aria-label":`What ${e.name} holds`,onClick:()=>s(!i)}):n("span",{class:"twisty"}),n("a",{href:E("window",{name:t.name,event:e.
id}),"aria-current":e.id===o?"true":void 0,children:e.name||e.id})," ",e.change&&n(k,{word:e.change})," ",e.uncovered&&n(k,{word:"uncovered"})," ",r.unexplored.has(e.id)&&n(k,{word:"not explored"})," ",
n("span",{class:"hint",children:e.inside.length===0&&e.does})," ",n(Be,{counts:e.counts}),i&&n($,{class:"tree",items:e.inside,children:c=>n(Gt,{entry:c,window:t,chosen:o})})]})}function Kt({name:e,event:t,
edits:o}){let r=S(),{model:i,shots:s,missing_pictures:c}=r.report,a=i?.windows.find(m=>m.name===e),l=X(()=>a&&An(r,a,t),[a,t]);if(!i||!a||!l)return n(H,{what:"window"});let p=i.compares?["Old version",
"New version"]:["","As it first appeared"],d=new Set(l.flat().map(m=>m.kind));return n(g,{children:[n("h1",{children:[e," ",a.change&&n(k,{word:a.change})]}),n(Z,{notes:c}),n("div",{class:"beside",children:a.
shots.map((m,f)=>{let u=s[m??-1];return u&&n(V,{shot:u,label:p[f]??"",marks:l[f],describe:r.describe})})}),a.shots.every(m=>m===null)&&n("p",{class:"absent",children:"The rip has no picture of this wi\
ndow."}),n("p",{class:"legend hint",children:Mn.filter(([m])=>d.has(m)).map(([m,f])=>n("span",{children:[n("svg",{viewBox:"0 0 18 12","aria-hidden":"true",children:n("rect",{class:m,x:1,y:1,width:16,height:10})}),
" ",f]}))}),n(R,{title:"Events",children:n("div",{class:"events",children:[n("div",{children:n($,{class:"tree",items:a.entries,children:m=>n(Gt,{entry:m,window:a,chosen:t})})}),t&&n(Jn,{id:t,edits:o})]})})]})}var On={cause:"",test:"tests",change:"changes",window:"windows"};function Xn({route:e,edits:t}){let o=r=>e.query.get(r)??"";switch(e.view){case"cause":return n(It,{cause:o("is")});case"tests":case"sea\
rch":return n(Ut,{view:e.view,query:o("for"),outcome:o("outcome")});case"test":return n(qt,{name:o("name"),step:e.query.get("step")});case"changes":return n(At,{});case"change":return n(Jt,{text:o("is")});case"\
windows":return n(Dt,{});case"window":return n(Kt,{name:o("name"),event:o("event"),edits:t});case"unexplored":return n(Bt,{});case"corrections":return n(Ft,{edits:t});default:return n(Vt,{})}}function Ln({
route:e}){let t=e.view==="search"?e.query.get("for")??"":"";function o(i){let{view:s,query:c}=We(),a=E("search",{for:i,outcome:c.get("outcome")??""});s==="search"?location.replace(a):location.assign(a)}
let r="Search tests, events and windows";return n("input",{type:"search","aria-label":r,placeholder:r,value:t,onInput:i=>o(i.currentTarget.value)})}function zt(){let{report:e,changes:t,unexplored:o}=S(),
r=Pt(),i=Nt(),s=Xe(null),c=[r.view,r.query.get("name"),r.query.get("is")].join(`
`),a=Xe(c);ge(()=>{document.title=`${s.current?.querySelector("h1")?.textContent??""} \u2013 ${e.title}`;let d=a.current!==c;a.current=c,!(!d||document.activeElement instanceof HTMLInputElement)&&(s.current?.
focus({preventScroll:!0}),scrollTo(0,0))},[c]);let l=[["","Verdict",!0],["tests","Tests",e.tests.length>0],["changes","Changes",t.length>0],["windows","Windows",e.model!==null],["unexplored","Not expl\
ored",o.size>0],["corrections",i.canUndo?"Corrections \u2022":"Corrections",e.corrections!==null]],p=On[r.view]??r.view;return n(g,{children:[n("header",{class:"bar",children:[n("strong",{children:"Lu\
thier"}),n("nav",{"aria-label":"Sections",children:l.filter(([,,d])=>d).map(([d,m])=>n("a",{href:E(d),"aria-current":d===p?"page":void 0,children:m}))}),n(Ln,{route:r})]}),n("main",{ref:s,tabIndex:-1,
children:n(Xn,{route:r,edits:i},c)})]})}var Nn=JSON.parse(document.getElementById("data")?.textContent??"");document.body.replaceChildren();it(n(Fe.Provider,{value:new be(Nn),children:n(zt,{})}),document.body);

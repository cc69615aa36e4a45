// Package tree gives JSON, XML and links one shape, in which grids can be looked for.
package tree

import (
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"net/url"
	"strconv"
	"strings"
)

// A Node is some text or a list of nodes, under the name that it has in its parent.
type Node struct {
	Name     string
	Text     string
	Children []Node
	IsList   bool
}

const maxDepth = 100

var errDeep = errors.New("it is nested too deeply")

// ReadJSON reads one value, and keeps the order of each object's keys. It also
// returns how many bytes that took.
func ReadJSON(r io.Reader) (Node, int, error) {
	d := json.NewDecoder(r)
	d.UseNumber()
	root, err := jsonNode(d, 0)
	return root, int(d.InputOffset()), err
}

func jsonNode(d *json.Decoder, depth int) (n Node, err error) {
	if depth > maxDepth {
		return n, errDeep
	}
	token, err := d.Token()
	switch value := token.(type) {
	case string:
		n.Text = value
	case json.Number:
		n.Text = value.String()
	case bool:
		n.Text = strconv.FormatBool(value)
	case json.Delim:
		n.IsList = true
		for err == nil && d.More() {
			var key, child Node
			if value == '{' {
				key, err = jsonNode(d, depth+1)
			}
			if err == nil {
				child, err = jsonNode(d, depth+1)
			}
			child.Name = key.Text
			n.Children = append(n.Children, child)
		}
		if err == nil {
			_, err = d.Token()
		}
	}
	return n, err
}

// ReadXML reads a document. An element's attributes come first among its children.
func ReadXML(document string) (Node, error) {
	d := xml.NewDecoder(strings.NewReader(document))
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil } // grids are ASCII
	root, err := xmlNode(d, xml.StartElement{}, 0)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return root, err
}

func xmlNode(d *xml.Decoder, start xml.StartElement, depth int) (n Node, err error) {
	if depth > maxDepth {
		return n, errDeep
	}
	n = Node{Name: start.Name.Local, IsList: true}
	for _, a := range start.Attr {
		n.Children = append(n.Children, Node{Name: a.Name.Local, Text: a.Value})
	}
	for err == nil {
		var token xml.Token
		token, err = d.Token()
		switch token := token.(type) {
		case xml.StartElement:
			var child Node
			child, err = xmlNode(d, token, depth+1)
			n.Children = append(n.Children, child)
		case xml.CharData:
			if text := strings.TrimSpace(string(token)); text != "" {
				n.Children = append(n.Children, Node{Name: n.Name, Text: text})
			}
		case xml.EndElement:
			if len(n.Children) == 1 && n.Children[0].Name == n.Name {
				return n.Children[0], nil
			}
			return n, nil
		}
	}
	return n, err
}

// ReadLink lists the parts of a link's host and path, each called "link", and
// then the parameters of its query and fragment.
func ReadLink(link string) (Node, error) {
	u, err := url.Parse(link)
	if err != nil {
		return Node{}, err
	}
	root := Node{IsList: true}
	for part := range strings.SplitSeq(u.Host+u.Path, "/") {
		root.Children = append(root.Children, Node{Name: "link", Text: part})
	}
	for parameter := range strings.FieldsFuncSeq(u.RawQuery+"&"+u.EscapedFragment(), func(r rune) bool { return strings.ContainsRune("&/", r) }) {
		name, value, named := strings.Cut(parameter, "=")
		if !named {
			name, value = "link", name
		}
		if value, err = url.QueryUnescape(value); err != nil {
			return root, err
		}
		root.Children = append(root.Children, Node{Name: name, Text: value})
	}
	return root, nil
}
